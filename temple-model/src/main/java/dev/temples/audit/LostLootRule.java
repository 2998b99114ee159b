package dev.temples.audit;

import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;

/** Loot is written only where its room hands it out. */
final class LostLootRule {
    private LostLootRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Room room : temple.rooms()) {
            if (room.type() != RoomType.LOOT && !room.contents().isEmpty() && !onlyRestates(room)) {
                String cure = room.type().isFight() ? "move it under content.drops" : "move it to a loot room";
                findings.add(lost(room, Narration.loot(room.contents()), cure));
            }
            if (!room.type().isFight() && !room.drops().isEmpty()) {
                String cure = room.type() == RoomType.LOOT
                        ? "write it in content, not under drops"
                        : "only a fight has drops";
                findings.add(lost(room, Narration.loot(room.drops()), cure));
            }
            if (room.type() != RoomType.KEY && room.keyId().isPresent()) {
                findings.add(lost(room, "the key that keyId names", "only a key room has a keyId"));
            }
        }
    }

    /** A key room or Master Room may spell out the very thing that it holds by its type. */
    private static boolean onlyRestates(Room room) {
        return !room.type().isFight()
                && room.contents().gold() == 0
                && room.contents().items().equals(room.loot().items());
    }

    private static Finding lost(Room room, String what, String cure) {
        return new Finding(
                Rule.LOST_LOOT, room.label() + " never hands out " + what + ": " + cure, List.of(room.position()));
    }
}
