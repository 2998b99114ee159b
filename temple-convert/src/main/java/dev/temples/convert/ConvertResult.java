package dev.temples.convert;

import dev.temples.compiler.diagnostic.Diagnostic;
import java.util.List;

/**
 * What a conversion gave.
 *
 * @param dungeons what to write; nothing if there is any problem, so that the existing files stay as they are
 * @param skipped a sentence for each dungeon whose game has no checkout
 * @param problems all that stopped a dungeon
 */
public record ConvertResult(List<Converted> dungeons, List<String> skipped, List<Diagnostic> problems) {
    /** Copies the lists. */
    public ConvertResult {
        dungeons = problems.isEmpty() ? List.copyOf(dungeons) : List.of();
        skipped = List.copyOf(skipped);
        problems = List.copyOf(problems);
    }
}
