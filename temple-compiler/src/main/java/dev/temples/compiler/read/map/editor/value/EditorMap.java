package dev.temples.compiler.read.map.editor.value;

import java.util.List;
import java.util.Set;

/**
 * All that a temple file's {@code map} names.
 *
 * @param levels in the order of the files
 * @param knownFields each field that a thing, a tileset, a template or the project declares, whether set or not
 */
public record EditorMap(Editor editor, List<Level> levels, Set<String> knownFields) {
    /** The program that saved the map. */
    public enum Editor {
        TILED,
        LDTK
    }

    /** Copies the collections. */
    public EditorMap {
        levels = List.copyOf(levels);
        knownFields = Set.copyOf(knownFields);
    }
}
