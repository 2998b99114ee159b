package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.editor.value.LoaderQuirk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers a map's levels, and holds all its files together to the limits. */
final class MapBuilder {
    private record FirstReference(String key, String id, Location at) {}

    final List<EditorLevel> levels = new ArrayList<>();
    final List<LoaderQuirk> quirks = new ArrayList<>();
    private final Set<String> knownFields = new HashSet<>();
    private final Map<String, EditorMap.Unread> unread = new LinkedHashMap<>();

    private final Set<String> keys = new HashSet<>();
    private final Map<String, Location> repeatedKeys = new HashMap<>();

    /** The first reference to each key. */
    private final Map<String, FirstReference> references = new LinkedHashMap<>();

    private final Tally tally = new Tally();
    private final Tally area = new Tally();

    /** Counts a level by its area in tiles, since a level with no layer at all may still be floor. */
    void countLevel(long tileCount, Node level) {
        count(MapLimit.LEVELS, 1, level);
        area.add(MapLimit.TILES, tileCount, level.location());
    }

    /** Counts a rectangle of a layer, and returns its size. */
    int countTiles(int width, int height, Node layer) {
        count(MapLimit.TILES, (long) width * height, layer);
        return width * height;
    }

    /** Counts a field or a kind of tile. */
    void countValue(Node source) {
        count(MapLimit.VALUES, 1, source);
    }

    void count(MapLimit limit, long more, Node source) {
        tally.add(limit, more, source.location());
    }

    void know(String field) {
        knownFields.add(field);
    }

    /** Counts an object, and gives it this key or, if a merge or an old file left it no id of its own, another. */
    String keyFor(String wanted, Node object) {
        count(MapLimit.OBJECTS, 1, object);
        if (keys.add(wanted)) {
            return wanted;
        }
        repeatedKeys.putIfAbsent(wanted, object.location());
        String key = wanted + '\n' + keys.size();
        keys.add(key);
        return key;
    }

    Object reference(String key, String id, Node source) {
        references.putIfAbsent(key, new FirstReference(key, id, source.location()));
        return new FieldValues.Reference(key, id);
    }

    void passOver(String layer, Node node, boolean isImage) {
        unread.putIfAbsent(layer, new EditorMap.Unread(layer, node.location(), isImage));
    }

    void noteIf(boolean applies, LoaderQuirk.Kind kind, Node at) {
        if (applies) {
            quirks.add(new LoaderQuirk(kind, at.location(), Optional.empty()));
        }
    }

    EditorMap build(EditorMap.Editor editor) {
        for (FirstReference reference : references.values()) {
            Location second = repeatedKeys.get(reference.key);
            if (second != null) {
                throw new MapFault(
                        second,
                        "two objects have the id " + reference.id + ", so the reference at " + reference.at
                                + " could mean either; cut and paste one in the editor");
            }
        }
        return new EditorMap(editor, levels, knownFields, List.copyOf(unread.values()), quirks);
    }
}
