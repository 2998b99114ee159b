package dev.temples.compiler.starter;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a starter temple and the schemas into a folder of temples, and overwrites nothing. */
public final class Starter {
    /** The schemas lie in a hidden folder, where the build looks for no temples. */
    private static final List<String> FILES = List.of(
            "starter.json",
            ".schemas/layout.schema.json",
            ".schemas/dungeon.schema.json",
            ".schemas/plan.schema.json",
            ".schemas/house.schema.json");

    /** What became of a file. */
    public enum Result {
        WRITTEN,
        /** It was already there as it would be written. */
        SAME,
        /** Something else has its name, and was left alone. */
        KEPT
    }

    /** One of the files, and what became of it. */
    public record Entry(Path file, Result result) {}

    private Starter() {}

    /** Each file's bytes, under its path from the folder of temples. */
    public static Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String path : FILES) {
            files.put(path, resource(path.substring(path.lastIndexOf('/') + 1)));
        }
        return files;
    }

    /** Writes each file that is missing. */
    public static List<Entry> writeInto(Path sourceDirectory) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (String name : FILES) {
            Path file = sourceDirectory.resolve(name);
            Files.createDirectories(file.getParent());
            entries.add(new Entry(file, write(file, resource(file.getFileName().toString()))));
        }
        return entries;
    }

    private static Result write(Path file, byte[] bytes) throws IOException {
        try {
            Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
            return Result.WRITTEN;
        } catch (FileAlreadyExistsException taken) {
            return Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), bytes)
                    ? Result.SAME
                    : Result.KEPT;
        }
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }
}
