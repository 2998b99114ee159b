package dev.temples.compiler.report.rooms;

import dev.temples.internal.Wording;
import dev.temples.model.Room;
import dev.temples.model.RoomType;

/** The phrases that a room's drawing and its card share. */
final class RoomCaptions {
    private RoomCaptions() {}

    static String type(RoomType type) {
        return type == RoomType.MASTER
                ? "Master Room"
                : Wording.capitalised(type.keyword().replace('-', ' '));
    }

    /** All that a room hands out; empty if nothing. */
    static String loot(Room room) {
        return room.type() == RoomType.SHOP
                ? "Bombs without limit"
                : room.loot().summary();
    }
}
