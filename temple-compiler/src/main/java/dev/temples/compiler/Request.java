package dev.temples.compiler;

import dev.temples.compiler.check.CheckOptions;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.SourceFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What to compile.
 *
 * @param baseDirectory messages and reports give the paths beneath this folder relative to it
 * @param groups the temples; they share one report, so their ids must differ
 * @param settings how strictly to check them
 * @param tool what asks, so that messages name its settings
 * @param findsRepairs whether to search for repairs, which takes many times as long as the verdict
 */
public record Request(Path baseDirectory, List<Group> groups, Settings settings, Tool tool, boolean findsRepairs) {
    /**
     * Temples that share a package.
     *
     * @param files their files
     * @param packageName the package of their classes; empty to check them without generating Java
     */
    public record Group(List<SourceFile> files, Optional<String> packageName) {
        /** Copies the list. */
        public Group {
            files = List.copyOf(files);
        }
    }

    /** Copies the list. */
    public Request {
        baseDirectory = baseDirectory.toAbsolutePath().normalize();
        groups = List.copyOf(groups);
    }

    /** A request for everything, repairs too. */
    public Request(Path baseDirectory, List<Group> groups, Settings settings, Tool tool) {
        this(baseDirectory, groups, settings, tool, true);
    }

    /** The same request, for a tool that tells the verdicts first. */
    public Request withoutRepairs() {
        return new Request(baseDirectory, groups, settings, tool, false);
    }

    CheckOptions checkOptions() {
        return settings.checkOptions(findsRepairs);
    }

    /** A path as messages give it. */
    public Path shown(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return absolute.startsWith(baseDirectory) ? baseDirectory.relativize(absolute) : absolute;
    }

    /** The same as text, with forward slashes and no control characters. */
    public String name(Path path) {
        return PathText.shown(shown(path));
    }

    /** Whether any file that both requests hold gets the same outcome in each, repairs aside. */
    boolean checksLike(Request other) {
        Set<Boolean> becomesJava = new HashSet<>();
        for (Request request : List.of(this, other)) {
            request.groups.forEach(group -> becomesJava.add(group.packageName.isPresent()));
        }
        // The very same settings skip the record's own equals, which is slow in a cold JVM.
        return baseDirectory.equals(other.baseDirectory)
                && Objects.equals(settings, other.settings)
                && becomesJava.size() == 1;
    }
}
