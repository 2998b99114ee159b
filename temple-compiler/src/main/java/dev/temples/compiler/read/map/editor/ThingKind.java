package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Things that a designer would cover with one rule. An empty part selects nothing, but for the class.
 *
 * @param name of an object with no class
 * @param value of an IntGrid cell with no class
 * @param tileset of tiles that only their collision shapes tell from the rest of their layer
 * @param where the fields of a tile with no class
 */
public record ThingKind(
        Optional<String> layer,
        String className,
        Optional<String> name,
        Optional<Integer> value,
        Optional<String> tileset,
        Map<String, Object> where) {

    /** A tile's kind. */
    public static ThingKind of(Layer layer, TileKind tile) {
        boolean intGrid = tile.tileset().isEmpty();
        boolean classless = tile.className().isEmpty();
        Map<String, Object> where = new TreeMap<>();
        if (classless) {
            for (Map.Entry<String, FieldValue> field : tile.fields().entrySet()) {
                if (field.getValue() instanceof FieldValue.Text text) {
                    where.put(field.getKey(), text.text());
                } else if (field.getValue() instanceof FieldValue.Flag flag) {
                    where.put(field.getKey(), flag.on());
                } else if (field.getValue() instanceof FieldValue.Numeric numeric) {
                    where.put(field.getKey(), new BigDecimal(numeric.number().toPlainString()));
                }
            }
        }
        return new ThingKind(
                when(classless || intGrid, layer.name()),
                tile.className(),
                Optional.empty(),
                when(classless && intGrid, tile.value()),
                when(classless && tile.hasCollisionShapes(), tile.tileset()),
                Collections.unmodifiableMap(where));
    }

    /** An object's kind. */
    public static ThingKind of(MapObject object) {
        boolean classless = object.className().isEmpty();
        return new ThingKind(
                when(classless && object.name().isEmpty(), object.layer().name()),
                object.className(),
                when(classless, object.name()),
                Optional.empty(),
                Optional.empty(),
                Map.of());
    }

    private static <T> Optional<T> when(boolean condition, T value) {
        return condition ? Optional.of(value) : Optional.empty();
    }

    /**
     * A rule's selectors, on one line, for the caller to add {@code is} to.
     *
     * @param tileIds the values of the kind's tiles, which are needed since no selector asks for collision shapes
     */
    public JsonTree selectors(Set<Integer> tileIds) {
        JsonTree rule = JsonTree.object().oneLine().put("layer", layer);
        rule.putIf(value.isEmpty(), "class", className).put("name", name).put("value", value);
        if (tileset.isPresent()) {
            rule.put("tileset", tileset).put("value", List.copyOf(new TreeSet<>(tileIds)));
        }
        JsonTree fields = JsonTree.object();
        for (Map.Entry<String, Object> field : where.entrySet()) {
            fields.put(field.getKey(), field.getValue());
        }
        return rule.putIf(!where.isEmpty(), "where", fields);
    }

    /** Rules in rising order of this never take a thing of a later one's kind. */
    int breadth() {
        if (!className.isEmpty()) {
            return layer.isPresent() ? Integer.MIN_VALUE : Integer.MIN_VALUE + 1;
        }
        if (tileset.isPresent() || value.isPresent() || name.isPresent()) {
            return Integer.MIN_VALUE / 2 - where.size();
        }
        return -where.size();
    }
}
