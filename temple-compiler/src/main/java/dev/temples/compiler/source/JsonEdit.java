package dev.temples.compiler.source;

import dev.temples.model.Keyword;
import java.util.List;
import java.util.Optional;

/**
 * One change to a JSON file, with the meaning that JSON Patch (RFC 6902) gives it. An object or list that the path leads
 * through and the file lacks is made first.
 *
 * @param operation what is done
 * @param path from the root: keys, a list's indexes in decimal, and {@link #END}
 * @param value the new value as JSON on one line; empty for a removal
 */
public record JsonEdit(Operation operation, List<String> path, Optional<String> value) {
    /** As a path's last step, the place after a list's last entry. */
    public static final String END = "-";

    /** What is done. */
    public enum Operation implements Keyword {
        /** Sets a member that the object lacks, or has as {@code null}, or appends to a list. */
        ADD,
        REPLACE,
        REMOVE
    }

    /** Copies the list. */
    public JsonEdit {
        path = List.copyOf(path);
    }

    /** The path as a JSON Pointer (RFC 6901), such as {@code /rooms/hall/sides/east}. */
    public String pointer() {
        StringBuilder pointer = new StringBuilder();
        for (String step : path) {
            pointer.append('/').append(step.replace("~", "~0").replace("/", "~1"));
        }
        return pointer.toString();
    }
}
