package dev.temples.compiler.report.rooms;

import dev.temples.compiler.report.draw.Symbol;
import dev.temples.internal.Wording;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import org.jspecify.annotations.Nullable;

/**
 * How a type of room is shown.
 *
 * @param symbol null if its loot alone is drawn
 * @param tint its class in a drawing; may be empty
 * @param word at most five characters for the terminal
 */
record RoomLook(@Nullable Symbol symbol, String tint, String word) {
    static RoomLook of(RoomType type) {
        return switch (type) {
            case EMPTY -> new RoomLook(null, "", "");
            case KEY -> new RoomLook(null, "treasure", "key");
            case ENTRANCE -> new RoomLook(Symbol.ENTRANCE, "way-in", "start");
            case GATE -> new RoomLook(Symbol.GATE, "way-in", "gate");
            case GOAL -> new RoomLook(Symbol.GOAL, "way-in", "GOAL");
            case MONSTER -> new RoomLook(Symbol.MONSTER, "fight", "fight");
            case MINIBOSS -> new RoomLook(Symbol.MINIBOSS, "fight", "mini");
            case BOSS -> new RoomLook(Symbol.BOSS, "lair", "BOSS");
            case MASTER -> new RoomLook(Symbol.MASTER, "treasure", "prize");
            case LOOT -> new RoomLook(Symbol.CHEST, "treasure", "chest");
            case PUZZLE -> new RoomLook(Symbol.PUZZLE, "", "puzz");
            case TRAP -> new RoomLook(Symbol.TRAP, "", "trap");
            case SHOP -> new RoomLook(Symbol.SHOP, "rest", "shop");
            case SAVE -> new RoomLook(Symbol.SAVE, "rest", "save");
            case CAMP -> new RoomLook(Symbol.CAMP, "rest", "camp");
            case HEALTH -> new RoomLook(Symbol.HEALTH, "rest", "heal");
            case MANA -> new RoomLook(Symbol.MANA, "rest", "mana");
            case STAIRS_UP -> new RoomLook(Symbol.STAIRS_UP, "travel", "up");
            case STAIRS_DOWN -> new RoomLook(Symbol.STAIRS_DOWN, "travel", "down");
            case PIT -> new RoomLook(Symbol.PIT, "travel", "pit");
            case TELEPORT -> new RoomLook(Symbol.TELEPORT, "travel", "warp");
        };
    }

    static String name(RoomType type) {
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

    static boolean isNamed(Room room) {
        return room.name().isPresent() || room.id().isPresent();
    }
}
