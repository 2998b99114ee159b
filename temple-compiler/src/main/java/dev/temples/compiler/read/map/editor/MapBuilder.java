package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.Level;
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
    private final List<Level> levels = new ArrayList<>();
    private final Set<String> knownFields = new HashSet<>();
    private final Map<String, EditorMap.Unread> unread = new LinkedHashMap<>();
    private final List<LoaderQuirk> quirks = new ArrayList<>();
    private final Set<String> keys = new HashSet<>();
    private final Map<String, Location> repeatedKeys = new HashMap<>();
    private final Map<FieldValue.Reference, Location> references = new LinkedHashMap<>();
    private final Tally levelCount = new Tally(MapLimit.LEVELS);
    private final Tally area = new Tally(MapLimit.TILES);
    private final Tally tiles = new Tally(MapLimit.TILES);
    private final Tally objects = new Tally(MapLimit.OBJECTS);
    private final Tally corners = new Tally(MapLimit.CORNERS);
    private final Tally values = new Tally(MapLimit.VALUES);

    /** Counts a level by its area in tiles, since a level with no layer at all may still be floor. */
    void countLevel(long tileCount, Node level) {
        levelCount.add(1, level.location());
        area.add(tileCount, level.location());
    }

    /** Counts a rectangle of a layer, and returns its size. */
    int countTiles(int width, int height, Node layer) {
        tiles.add((long) width * height, layer.location());
        return width * height;
    }

    /** Counts a field or a kind of tile. */
    void countValue(Node source) {
        values.add(1, source.location());
    }

    void countCorners(int count, Node object) {
        corners.add(count, object.location());
    }

    void know(String field) {
        knownFields.add(field);
    }

    /** Counts an object, and gives it this key or, if a merge or an old file left it no id of its own, another. */
    String keyFor(String wanted, Node object) {
        objects.add(1, object.location());
        if (keys.add(wanted)) {
            return wanted;
        }
        repeatedKeys.putIfAbsent(wanted, object.location());
        String key = wanted + '\n' + keys.size();
        keys.add(key);
        return key;
    }

    FieldValue reference(String key, String id, Node source) {
        FieldValue.Reference reference = new FieldValue.Reference(key, id);
        references.putIfAbsent(reference, source.location());
        return reference;
    }

    void passOver(String layer, Node node, boolean isImage) {
        unread.putIfAbsent(layer, new EditorMap.Unread(layer, node.location(), isImage));
    }

    void note(LoaderQuirk quirk) {
        quirks.add(quirk);
    }

    void noteIf(boolean applies, LoaderQuirk.Kind kind, Node at) {
        if (applies) {
            note(new LoaderQuirk(kind, at.location(), Optional.empty()));
        }
    }

    void add(Level level) {
        levels.add(level);
    }

    EditorMap build(EditorMap.Editor editor) {
        for (Map.Entry<FieldValue.Reference, Location> reference : references.entrySet()) {
            Location second = repeatedKeys.get(reference.getKey().key());
            if (second != null) {
                throw new MapFault(
                        second,
                        "two objects have the id " + reference.getKey().id() + ", so the reference at "
                                + reference.getValue() + " could mean either; cut and paste one in the editor");
            }
        }
        return new EditorMap(editor, levels, knownFields, List.copyOf(unread.values()), quirks);
    }
}
