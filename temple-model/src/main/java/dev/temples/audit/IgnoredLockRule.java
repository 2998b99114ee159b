package dev.temples.audit;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every lock that is written has an effect. */
final class IgnoredLockRule {
    private IgnoredLockRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Room room : temple.rooms()) {
            for (Direction direction : Direction.values()) {
                Side side = room.side(direction);
                boolean written = side == Side.SHORTCUT
                        || room.lock(direction).isPresent()
                        || !room.condition(direction).isAlways();
                String cause = written ? whyIgnored(temple, room, direction) : null;
                if (cause != null) {
                    findings.add(new Finding(
                            Rule.IGNORED_LOCK,
                            (side == Side.SHORTCUT ? "the shortcut on the " : "the lock on the ") + direction.keyword()
                                    + " side of " + room.label() + " has no effect: " + cause,
                            List.of(room.position())));
                }
            }
        }
    }

    private static @Nullable String whyIgnored(Temple temple, Room room, Direction direction) {
        Room beyond = temple.roomAt(room.position().step(direction)).orElse(null);
        if (beyond == null) {
            return "it faces no room";
        }
        Side near = room.side(direction);
        Side far = beyond.side(direction.opposite());
        if (near == Side.WALL || far == Side.WALL) {
            return "there is a wall";
        }
        if (far == Side.ONE_WAY) {
            return "the other end is a one-way door, which nothing leads back through";
        }
        Item key = room.lock(direction).orElse(Item.BOSS_KEY);
        if (!key.equals(Item.BOSS_KEY) && !key.equals(Item.BOMB) && far == Side.BOMBABLE) {
            return "the other end is a cracked wall";
        }
        if (key.equals(Item.SMALL_KEY)
                && !temple.hasGoal()
                && (room.type() == RoomType.BOSS || beyond.type() == RoomType.BOSS)) {
            return "a door of the boss room takes no small key";
        }
        boolean mirrored = near == far
                && room.lock(direction).equals(beyond.lock(direction.opposite()))
                && room.condition(direction).equals(beyond.condition(direction.opposite()));
        return room.type() == RoomType.PIT && !mirrored && near != Side.SHORTCUT
                ? "the only way out of a pit is the fall"
                : null;
    }
}
