package dev.temples.compiler.convert;

import dev.temples.compiler.diagnostic.PathText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;

/** A converted dungeon: the file that it belongs in, its text and its figures. */
public record Converted(String id, Path file, String json, Summary summary) {
    /** Writes the file unless it holds these bytes already, and says whether it did. */
    public boolean write() throws IOException {
        byte[] bytes = json.getBytes(StandardCharsets.UTF_8);
        if (Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return false;
        }
        Files.createDirectories(file.toAbsolutePath().getParent());
        // Moved into place, so that a full disk leaves the old file whole.
        Path draft = PathText.sibling(file, "." + PathText.name(file) + ".tmp");
        try {
            Files.move(Files.write(draft, bytes), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        return true;
    }
}
