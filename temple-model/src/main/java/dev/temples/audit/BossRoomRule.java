package dev.temples.audit;

import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;

/** There is exactly one boss room, and only doors lead into it. */
final class BossRoomRule {
    private BossRoomRule() {}

    static void check(Temple temple, List<Finding> findings) {
        List<Room> bosses = temple.rooms(RoomType.BOSS);
        if (bosses.size() != 1) {
            findings.add(Finding.notExactlyOne(Rule.BOSS_ROOM, "boss room", bosses.size(), bosses));
        }
        for (Room room : temple.rooms()) {
            for (Passage way : temple.exits(room.position())) {
                if (way.kind() != Passage.Kind.DOOR && temple.room(way.to()).type() == RoomType.BOSS) {
                    findings.add(new Finding(
                            Rule.BOSS_ROOM,
                            "the way from " + room.label()
                                    + " lands in the boss room and skips its door: land in a room before it",
                            List.of(room.position(), way.to())));
                }
            }
        }
    }
}
