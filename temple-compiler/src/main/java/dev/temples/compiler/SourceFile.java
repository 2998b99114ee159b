package dev.temples.compiler;

import dev.temples.compiler.diagnostic.PathText;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A temple's file and its plan.
 *
 * @param path the temple's file; if only a plan is there, where the temple should be
 * @param plan the plan beside it
 */
public record SourceFile(Path path, Optional<Path> plan) {
    private static final String JSON = ".json";
    private static final String PLAN = ".plan.json";

    static boolean isJson(String name) {
        return endsWith(name, JSON);
    }

    static boolean isPlan(String name) {
        return endsWith(name, PLAN);
    }

    /** What a temple's name and its plan's have in common. */
    static String stem(String name) {
        return name.substring(0, name.length() - (isPlan(name) ? PLAN : JSON).length());
    }

    /** The id of a temple that states none. */
    String stem() {
        return stem(PathText.name(path));
    }

    private static boolean endsWith(String name, String suffix) {
        return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }
}
