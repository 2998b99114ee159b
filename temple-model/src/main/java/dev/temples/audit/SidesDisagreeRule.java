package dev.temples.audit;

import dev.temples.model.Direction;
import dev.temples.model.Room;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import java.util.List;

/** Both ends of a side agree on whether it is a wall or a cracked wall. */
final class SidesDisagreeRule {
    private SidesDisagreeRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Room room : temple.rooms()) {
            check(temple, room, Direction.EAST, findings);
            check(temple, room, Direction.SOUTH, findings);
        }
    }

    private static void check(Temple temple, Room room, Direction direction, List<Finding> findings) {
        Room beyond = temple.roomAt(room.position().step(direction)).orElse(null);
        if (beyond == null) {
            return;
        }
        Side near = room.side(direction);
        Side far = beyond.side(direction.opposite());
        boolean wall = near == Side.WALL || far == Side.WALL;
        if (near != far && (wall || near == Side.BOMBABLE || far == Side.BOMBABLE)) {
            findings.add(new Finding(
                    Rule.SIDES_DISAGREE,
                    "the " + direction.keyword() + " side of " + room.label() + " says " + near.keyword() + ", but "
                            + beyond.label() + " says " + far.keyword() + "; it plays as a "
                            + (wall ? "wall" : "cracked wall"),
                    List.of(room.position(), beyond.position())));
        }
    }
}
