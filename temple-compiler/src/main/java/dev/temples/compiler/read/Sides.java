package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.fields.ItemNames;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Side;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the objects that are keyed by direction. */
final class Sides {
    static final List<String> DIRECTIONS = List.of("north", "east", "south", "west");
    static final Shape COMPASS = Shape.of("a set of sides", DIRECTIONS.toArray(new String[0]));
    /** A boss room may restate that it needs the Boss Key. */
    static final Shape BOSS_LOCKS = Shape.of("a set of sides", "north", "east", "south", "west", "master");

    static final Keywords<Side> SIDES = Keywords.of(Side.values());

    private Sides() {}

    /** The directions that the object names. */
    static Map<Direction, JsonValue> byDirection(JsonValue value, Shape shape, OwnData ownData) {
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

    static <T> Map<Direction, T> keywords(JsonValue value, Keywords<T> keywords, OwnData ownData) {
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

    /** A layout room's {@code sides} with its {@code locked} applied. A locked door is still a door. */
    static Map<Direction, Side> of(JsonObject room, boolean needsBossKey, OwnData ownData) {
        Map<Direction, Side> sides = keywords(room.get("sides"), SIDES, ownData);
        JsonValue locks = room.get("locked");
        if (locks.isText()) {
            locks.error(
                    "a room's \"locked\" names sides, as in {\"east\": true}; a lock on stairs belongs under \"content\"");
            return sides;
        }
        boolean restates = needsBossKey && locks.peek("master").data().equals(true);
        for (Map.Entry<Direction, JsonValue> entry :
                byDirection(locks, restates ? BOSS_LOCKS : COMPASS, ownData).entrySet()) {
            Optional<Boolean> locked = entry.getValue().bool();
            Side side = sides.getOrDefault(entry.getKey(), Side.DOOR);
            if (locked.isEmpty() || locked.get() == (side == Side.LOCKED)) {
                continue;
            }
            if (side == Side.DOOR) {
                sides.put(entry.getKey(), Side.LOCKED);
            } else {
                entry.getValue()
                        .error("\"locked\" says " + locked.get() + " of the "
                                + entry.getKey().keyword() + " side, but \"sides\" says \"" + side.keyword()
                                + "\"; keep one");
            }
        }
        return sides;
    }

    static Map<Direction, Item> needs(JsonObject room, OwnData ownData) {
        Map<Direction, Item> needs = new EnumMap<>(Direction.class);
        for (Map.Entry<Direction, JsonValue> entry :
                byDirection(room.get("needs"), COMPASS, ownData).entrySet()) {
            Optional<Item> item = ItemNames.read(entry.getValue());
            if (item.isPresent() && item.get().isSpent()) {
                entry.getValue()
                        .error("\"needs\" takes a kept item, and a "
                                + item.get().title() + " is spent; make the side \""
                                + (item.get().equals(Item.BOMB) ? "bombable" : "locked") + "\" instead");
            } else if (item.isPresent()) {
                needs.put(entry.getKey(), item.get());
            }
        }
        return needs;
    }
}
