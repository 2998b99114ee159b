package dev.temples.compiler;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A file's bytes, and its path as messages give it. */
final class Input {
    final Path shown;
    final byte[] bytes;

    Input(Path shown, byte[] bytes) {
        this.shown = shown;
        this.bytes = bytes;
    }

    /** Reads a file, or reports why it cannot be read. */
    static Optional<Input> read(Path file, Path shown, Diagnostics problems) {
        try {
            return Optional.of(new Input(shown, JsonFile.bytesOf(file)));
        } catch (IOException failure) {
            problems.error(Location.startOf(shown), "the file cannot be read: " + SetupException.describe(failure));
            return Optional.empty();
        }
    }
}
