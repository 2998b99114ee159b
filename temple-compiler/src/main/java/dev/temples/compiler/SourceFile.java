package dev.temples.compiler;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonNames;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A temple's file and its plan.
 *
 * @param path the temple's file; if only a plan is there, where the temple should be
 * @param plan the plan beside it
 */
public record SourceFile(Path path, Optional<Path> plan) {

    /** The id of a temple that states none. */
    String stem() {
        return JsonNames.stem(PathText.name(path));
    }
}
