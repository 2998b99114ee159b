package dev.temples.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.play.Save;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** The hero's save on disk. */
record SaveFile(Path path) {
    Save load() throws IOException {
        try {
            return Save.fromText(Files.readString(path, UTF_8));
        } catch (NoSuchFileException firstStart) {
            return Save.NEW;
        }
    }

    /** The old save stays whole until the new one is on the disk, whenever the game or the power may stop. */
    void store(Save save) throws IOException {
        Path folder = Files.createDirectories(path.toAbsolutePath().getParent());
        Path draft = Files.createTempFile(folder, path.getFileName().toString(), ".tmp");
        try {
            Files.writeString(draft, save.toText(), UTF_8, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
