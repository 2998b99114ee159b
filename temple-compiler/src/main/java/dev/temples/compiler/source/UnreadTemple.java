package dev.temples.compiler.source;

import dev.temples.compiler.diagnostic.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/** A file that gave no temple, and why. Its verdict is {@code invalid}. */
public record UnreadTemple(String id, Path file, List<Diagnostic> problems) {
    /** Copies the list. */
    public UnreadTemple {
        problems = List.copyOf(problems);
    }
}
