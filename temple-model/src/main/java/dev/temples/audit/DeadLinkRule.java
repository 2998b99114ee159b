package dev.temples.audit;

import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;

/** Stairs, pits and teleports lead to a room. */
final class DeadLinkRule {
    private DeadLinkRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Room room : temple.rooms()) {
            if (room.type().isLink() && RoomGraph.landing(temple, room).isEmpty()) {
                findings.add(new Finding(
                        Rule.DEAD_LINK,
                        "the way from " + room.label() + " leads nowhere: " + cause(temple, room),
                        List.of(room.position())));
            }
        }
    }

    private static String cause(Temple temple, Room room) {
        List<String> floors = new ArrayList<>();
        for (Floor floor : temple.floors()) {
            floors.add(floor.name());
        }
        if (room.target().isEmpty()) {
            String order = floors.size() > 1 ? "; from the bottom up, the floors are " + String.join(", ", floors) : "";
            return switch (room.type()) {
                case TELEPORT -> "a teleport needs targetCoords";
                case STAIRS_UP -> "there is no floor above" + order;
                default -> "there is no floor below" + order;
            };
        }
        Position target = room.target().get();
        return floors.contains(target.floor())
                ? target.floor() + " has no room in row " + target.row() + ", column " + target.col()
                : "there is no floor " + target.floor() + ", only " + String.join(", ", floors);
    }
}
