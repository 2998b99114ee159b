package dev.temples.compiler.read;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.fields.CompassFields;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.RoomBuilder;
import dev.temples.model.Side;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a layout's room says under {@code sides}, {@code locked} and {@code needs}. */
final class RoomSides {
    private static final Keywords<Side> SIDES = Keywords.of(Side.values());
    /** A boss room may restate that it needs the Boss Key. */
    private static final Shape BOSS_LOCKS =
            Shape.of("a set of sides").and(CompassFields.DIRECTIONS).and("master");

    private static final Amount ONE_KEY = Amount.one(Item.SMALL_KEY);

    private final JsonValue room;
    private final Map<Direction, Side> sides;
    private final Map<Direction, Amount> locks = new EnumMap<>(Direction.class);
    private final Map<Direction, Condition> needs = new EnumMap<>(Direction.class);
    private final Set<Direction> named = EnumSet.noneOf(Direction.class);

    RoomSides(JsonObject room, boolean needsBossKey, Declarations declared, OwnData ownData) {
        this.room = room.value();
        sides = CompassFields.keywords(room.get("sides"), SIDES, ownData);
        JsonValue locked = room.get("locked");
        if (locked.isText()) {
            locked.error("a room's \"locked\" names sides, as in {\"east\": true}; a lock on stairs, a teleport or a"
                    + " chest belongs under \"content\"");
        } else {
            Shape shape =
                    needsBossKey && locked.peek("master").data().equals(true) ? BOSS_LOCKS : CompassFields.COMPASS;
            for (Map.Entry<Direction, JsonValue> lock :
                    CompassFields.byDirection(locked, shape, ownData).entrySet()) {
                readLock(lock.getKey(), lock.getValue(), declared);
            }
        }
        Map<Direction, JsonValue> written =
                CompassFields.byDirection(room.get("needs"), CompassFields.COMPASS, ownData);
        for (Map.Entry<Direction, JsonValue> need : written.entrySet()) {
            needs.put(need.getKey(), declared.condition(need.getValue()));
        }
        named.addAll(sides.keySet());
        named.addAll(needs.keySet());
    }

    private void readLock(Direction direction, JsonValue value, Declarations declared) {
        named.add(direction);
        Optional<Amount> item = declared.price(value);
        Side side = side(direction);
        boolean conflicts = item.isPresent()
                ? side == Side.WALL || side == Side.BOMBABLE
                : value.isBoolean() && side == Side.LOCKED;
        if (conflicts) {
            value.error("\"locked\" says " + value.data() + " of the " + direction.keyword()
                    + " side, but \"sides\" says \"" + side.keyword() + "\"; keep one");
        } else if (item.isPresent() && side == Side.SHORTCUT) {
            value.error("a shortcut opens for nothing, and takes no lock; delete this, or bar going with \"needs\"");
        } else if (item.isPresent()) {
            locks.put(direction, item.get());
        }
    }

    private Side side(Direction direction) {
        return sides.getOrDefault(direction, Side.DOOR);
    }

    /** The sides of which the room says anything. */
    Set<Direction> named() {
        return named;
    }

    boolean barsAny() {
        return sides.containsValue(Side.LOCKED)
                || sides.containsValue(Side.MASTERLOCKED)
                || !locks.isEmpty()
                || !needs.isEmpty();
    }

    /** Reports what this side says that does not fit the side opposite. */
    void checkAgainst(Direction direction, RoomSides beyond) {
        Side near = side(direction);
        Side far = beyond.side(direction.opposite());
        if (far == Side.ONE_WAY || far == Side.SHORTCUT) {
            String opposite = "the " + direction.opposite().keyword() + " side of " + beyond.room.subject() + " is \""
                    + far.keyword() + "\", so ";
            if (near != Side.DOOR) {
                written("sides", direction)
                        .error(opposite + "this side must be \"door\" or left out, not \"" + near.keyword() + "\"");
            } else if (locks.containsKey(direction)) {
                written("locked", direction)
                        .error(opposite
                                + (far == Side.SHORTCUT
                                        ? "it takes no lock; delete this, or bar going with \"needs\""
                                        : "the hero never leaves this way; move the lock to that room"));
            }
            return;
        }
        Optional<Amount> cost = cost(direction);
        Optional<Amount> otherCost =
                far == Side.BOMBABLE ? Optional.of(Amount.one(Item.BOMB)) : beyond.cost(direction.opposite());
        // Only the end with the item of the game's own is blamed, or else the one to the north or west.
        boolean blamed = cost.isPresent()
                && otherCost.isPresent()
                && !cost.equals(otherCost)
                && !cost.get().equals(ONE_KEY)
                && (otherCost.get().equals(ONE_KEY)
                        || far == Side.BOMBABLE
                        || direction == Direction.EAST
                        || direction == Direction.SOUTH);
        if (blamed) {
            written("locked", direction).error(twoItems(cost.get(), otherCost.get(), beyond.room));
        }
    }

    static String twoItems(Amount here, Amount there, JsonValue otherRoom) {
        return "this lock takes " + words(here) + ", but its other end, in " + otherRoom.subject()
                + " on line " + otherRoom.keyLocation().line() + ", takes " + words(there)
                + "; name one " + (here.item().equals(there.item()) ? "price" : "item")
                + " at both ends, or put a room between two locks";
    }

    private static String words(Amount price) {
        return (price.count() == 1 ? "" : price.count() + " of ")
                + Spelling.quote(price.item().name());
    }

    private Optional<Amount> cost(Direction direction) {
        Amount price = locks.get(direction);
        if (price == null) {
            return side(direction) == Side.LOCKED ? Optional.of(ONE_KEY) : Optional.empty();
        }
        return price.item().equals(Item.BOSS_KEY) ? Optional.empty() : Optional.of(price);
    }

    private JsonValue written(String key, Direction direction) {
        return room.peek(key).peek(direction.keyword());
    }

    void describe(RoomBuilder builder) {
        for (Direction direction : named) {
            if (sides.containsKey(direction)) {
                builder.side(direction, side(direction));
            }
            Amount lock = locks.get(direction);
            if (lock != null) {
                builder.locked(direction, lock);
            }
            builder.needs(direction, needs.getOrDefault(direction, Condition.always()));
        }
    }
}
