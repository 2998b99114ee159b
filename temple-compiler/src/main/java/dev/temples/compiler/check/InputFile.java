package dev.temples.compiler.check;

import java.nio.file.Path;

/** A file's bytes, and its path as messages give it. */
public final class InputFile {
    final Path shown;
    final byte[] bytes;

    /** Keeps the array, which the caller must leave alone. */
    public InputFile(Path shown, byte[] bytes) {
        this.shown = shown;
        this.bytes = bytes;
    }
}
