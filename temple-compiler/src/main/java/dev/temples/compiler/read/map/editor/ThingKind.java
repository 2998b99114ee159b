package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Things that a designer would cover with one rule. An empty part selects nothing, but for the class.
 *
 * @param name of an object with no class
 * @param value of an IntGrid cell with no class
 * @param hasShapes for tiles that only their collision shapes tell from the rest of their layer
 * @param where the fields of a tile with no class
 */
public record ThingKind(
        Optional<String> layer,
        String className,
        Optional<String> name,
        Optional<Integer> value,
        boolean hasShapes,
        Map<String, Object> where) {

    /** A tile's kind. */
    public static ThingKind of(Layer layer, TileKind tile) {
        boolean intGrid = tile.tileset().isEmpty();
        boolean classless = tile.className().isEmpty();
        Map<String, Object> where = new TreeMap<>();
        if (classless) {
            tile.fields().forEach((name, field) -> plain(field).ifPresent(value -> where.put(name, value)));
        }
        return new ThingKind(
                when(classless || intGrid, layer.name()),
                tile.className(),
                Optional.empty(),
                when(classless && intGrid, tile.value()),
                classless && tile.hasCollisionShapes(),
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
                false,
                Map.of());
    }

    /** A text, a flag or a number, as {@code where} spells it. */
    static Optional<Object> plain(@Nullable Object field) {
        if (field instanceof BigDecimal number) {
            return Optional.of(new BigDecimal(number.toPlainString()));
        }
        return Optional.ofNullable(field).filter(it -> it instanceof String || it instanceof Boolean);
    }

    /** Those of its things that are on one layer. */
    ThingKind on(String layerName) {
        return new ThingKind(Optional.of(layerName), className, name, value, hasShapes, where);
    }

    private static <T> Optional<T> when(boolean condition, T value) {
        return condition ? Optional.of(value) : Optional.empty();
    }

    /** A rule's selectors, on one line, for the caller to add {@code is} to. */
    public JsonTree selectors() {
        JsonTree rule = JsonTree.object().oneLine().put("layer", layer);
        rule.putIf(value.isEmpty(), "class", className).put("name", name).put("value", value);
        rule.putIf(hasShapes, "hasShapes", true);
        JsonTree fields = JsonTree.object();
        where.forEach(fields::put);
        return rule.putIf(!where.isEmpty(), "where", fields);
    }

    /** Rules in rising order of this never take a thing of a later one's kind. */
    public int breadth() {
        if (!className.isEmpty()) {
            return layer.isPresent() ? Integer.MIN_VALUE : Integer.MIN_VALUE + 1;
        }
        if (hasShapes || value.isPresent() || name.isPresent()) {
            return Integer.MIN_VALUE / 2 - where.size();
        }
        return -where.size();
    }
}
