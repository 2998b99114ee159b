package dev.temples.compiler.json;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import java.nio.file.Path;

/** The file that a tree came from, and where its faults go. */
final class Source {
    /** A generated file can hold millions of one slip, which would fill the memory and then the log. */
    private static final int MOST_FAULTS = 1_000;

    private final Path file;
    private final Diagnostics problems;
    private int faults;

    Source(Path file, Diagnostics problems) {
        this.file = file;
        this.problems = problems;
    }

    Path file() {
        return file;
    }

    void error(Location location, String message) {
        if (faults <= MOST_FAULTS) {
            problems.error(
                    location,
                    faults++ < MOST_FAULTS ? message : "there are more faults; only a file's first 1,000 are listed");
        }
    }
}
