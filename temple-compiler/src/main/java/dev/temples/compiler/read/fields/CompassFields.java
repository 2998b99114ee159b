package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.model.Direction;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the objects that are keyed by direction. */
public final class CompassFields {
    public static final List<String> DIRECTIONS = List.of("north", "east", "south", "west");
    public static final Shape COMPASS = Shape.of("a set of sides")
            .and(DIRECTIONS)
            .misplaced(
                    "only under \"locked\", on the boss room of a temple with no goal; make a side \"masterlocked\"",
                    "master");

    private CompassFields() {}

    /** The directions that the object names. */
    public static Map<Direction, JsonValue> byDirection(JsonValue value, Shape shape, OwnData ownData) {
        Map<Direction, JsonValue> named = new EnumMap<>(Direction.class);
        if (value.isPresent()) {
            JsonObject object = value.object(shape);
            ownData.nest(object);
            for (Direction direction : Direction.values()) {
                JsonValue side = object.get(direction.keyword());
                if (side.isPresent()) {
                    named.put(direction, side);
                }
            }
        }
        return named;
    }

    public static <T> Map<Direction, T> keywords(JsonValue value, Keywords<T> keywords, OwnData ownData) {
        Map<Direction, T> sides = new EnumMap<>(Direction.class);
        for (Map.Entry<Direction, JsonValue> entry :
                byDirection(value, COMPASS, ownData).entrySet()) {
            Optional<T> side = entry.getValue().keyword(keywords);
            if (side.isPresent()) {
                sides.put(entry.getKey(), side.get());
            }
        }
        return sides;
    }
}
