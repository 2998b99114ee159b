package dev.temples.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** A converted dungeon: the file that it belongs in, its text, its figures, and the folder of its conversion file. */
public record Converted(String id, Path file, String json, Summary summary, Path conversions) {
    /** Writes the file unless it holds these bytes already, and says whether it did. */
    public boolean write() throws IOException {
        byte[] bytes = json.getBytes(UTF_8);
        boolean written = AtomicFile.replace(file, bytes);
        // Second, so that after an interruption the file equals either its old sum or the next conversion.
        Checksums.record(conversions, id, bytes);
        return written;
    }
}
