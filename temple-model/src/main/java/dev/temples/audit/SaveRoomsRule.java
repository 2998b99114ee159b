package dev.temples.audit;

import dev.temples.model.Floor;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.List;

/** A floor has at most one save room. */
final class SaveRoomsRule {
    private SaveRoomsRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Floor floor : temple.floors()) {
            List<Room> saves = new ArrayList<>();
            for (Room room : floor.rooms()) {
                if (room.type() == RoomType.SAVE) {
                    saves.add(room);
                }
            }
            if (saves.size() > 1) {
                findings.add(Finding.onRooms(
                        Rule.SAVE_ROOMS,
                        floor.name() + " has " + saves.size() + " save rooms where one is enough: "
                                + Labels.rooms(saves),
                        saves));
            }
        }
    }
}
