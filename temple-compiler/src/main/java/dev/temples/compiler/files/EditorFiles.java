package dev.temples.compiler.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Tells the JSON that a map editor saves from a temple's, for a game that keeps both in one folder. */
final class EditorFiles {
    /** Without its table of names, Jackson uses the parser that temple files need anyway, and loads no second one. */
    private static final JsonFactory JACKSON = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    /** One of these makes a file a temple, however faulty, whatever else it holds. */
    private static final Set<String> TEMPLE_KEYS =
            Set.of("maze", "dungeonLayout", "rooms", "floors", "house", "map", "legend");

    /** Of Tiled's maps and tilesets, LDtk's projects and levels, and LDtk's simple export, which spells it so. */
    private static final Set<String> EDITOR_KEYS =
            Set.of("tiledversion", "tilewidth", "__header__", "jsonVersion", "layerInstances", "uniqueIdentifer");

    private static final Set<String> TILED_TYPES = Set.of("map", "tileset", "template", "world");

    private EditorFiles() {}

    /** Whether the whole file is plain JSON whose top-level keys are an editor's. */
    static boolean isEditorFile(Path file) {
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = JACKSON.createParser(in)) {
            boolean marked = false;
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    if (TEMPLE_KEYS.contains(key)) {
                        return false;
                    }
                    parser.nextToken();
                    marked |=
                            EDITOR_KEYS.contains(key) || (key.equals("type") && TILED_TYPES.contains(parser.getText()));
                    parser.skipChildren();
                }
            }
            return marked;
        } catch (IOException unreadable) {
            return false; // Read as a temple, it gets an error that says where.
        }
    }
}
