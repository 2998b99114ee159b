package dev.temples.compiler.files;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A temple's file and its plan.
 *
 * @param path the temple's file; if only a plan is there, where the temple should be
 * @param plans the plans beside it, of which there should be one at most
 */
public record SourceFile(Path path, List<Path> plans) {
    /** Copies the list. */
    public SourceFile {
        plans = List.copyOf(plans);
    }

    /** The temple in this file, with the plans that lie beside it. Given a plan, its temple. */
    public static SourceFile of(Path file) {
        String name = PathText.name(file);
        List<Path> namesakes = JsonFiles.namesakes(file);
        Path temple = JsonNames.isPlan(name) ? missingTemple(file) : file;
        List<Path> plans = new ArrayList<>();
        for (Path other : namesakes) {
            if (JsonNames.isPlan(PathText.name(other))) {
                plans.add(other);
            } else if (JsonNames.isPlan(name)) {
                temple = other;
            }
        }
        return new SourceFile(temple, plans);
    }

    /** Where the temple of a plan that has none should be. */
    static Path missingTemple(Path plan) {
        return PathText.sibling(plan, JsonNames.stem(PathText.name(plan)) + ".json");
    }

    /** The id of a temple that states none. */
    public String stem() {
        return JsonNames.stem(PathText.name(path));
    }

    // Written out because a record's own equals and hashCode are slow in a cold JVM.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFile that && path.equals(that.path) && plans.equals(that.plans);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
