package dev.temples.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** A converted dungeon: the file that it belongs in, its text and its figures. */
public record Converted(String id, Path file, String json, Summary summary) {
    /** Writes the file unless it holds these bytes already, and says whether it did. */
    public boolean write() throws IOException {
        return AtomicFile.replace(file, json.getBytes(UTF_8));
    }
}
