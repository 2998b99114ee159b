package dev.temples.compiler.starter;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A starter temple and the schemas, for a new folder of temples. */
public final class Starter {
    /** The schemas lie in a hidden folder, where the build looks for no temples. */
    private static final List<String> FILES = List.of(
            "starter.json",
            ".schemas/layout.schema.json",
            ".schemas/legend.schema.json",
            ".schemas/dungeon.schema.json",
            ".schemas/plan.schema.json",
            ".schemas/house.schema.json");

    private Starter() {}

    /** Each file's bytes, under its path from the folder of temples. */
    public static Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String path : FILES) {
            files.put(path, resource(path.substring(path.lastIndexOf('/') + 1)));
        }
        return files;
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }
}
