package dev.temples.compiler.read.map.editor.value;

import dev.temples.compiler.diagnostic.Location;
import java.util.List;
import java.util.Set;

/**
 * All that a temple file's {@code map} names.
 *
 * @param levels in the order of the files
 * @param knownFields each field that a thing, a tileset, a template or the project declares, whether set or not
 * @param unread the layers that show something and were not read
 * @param quirks what libGDX would load in another way
 */
public record EditorMap(
        Editor editor,
        List<EditorLevel> levels,
        Set<String> knownFields,
        List<Unread> unread,
        List<LoaderQuirk> quirks) {
    /** An image layer, or a painted LDtk layer that no rule names. */
    public record Unread(String name, Location location, boolean isImage) {}

    /** The program that saved the map. */
    public enum Editor {
        TILED,
        LDTK
    }

    /** Copies the collections. */
    public EditorMap {
        levels = List.copyOf(levels);
        knownFields = Set.copyOf(knownFields);
        unread = List.copyOf(unread);
        quirks = List.copyOf(quirks);
    }
}
