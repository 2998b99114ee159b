package dev.temples.compiler.diagnostic;

import java.nio.file.Path;

/** A place in a user's file. Lines and columns count from 1. */
public record Location(Path file, int line, int column) {
    /** The file's first character, for a problem with the whole file. */
    public static Location startOf(Path file) {
        return new Location(file, 1, 1);
    }

    /** Such as {@code crypt.json:[41,9]}, with forward slashes on every platform. */
    @Override
    public String toString() {
        return PathText.shown(file) + ":[" + line + "," + column + "]";
    }
}
