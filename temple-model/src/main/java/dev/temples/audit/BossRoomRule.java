package dev.temples.audit;

import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Optional;

/** There is exactly one boss room, and only doors lead into it. */
final class BossRoomRule {
    private BossRoomRule() {}

    static void check(Temple temple, List<Finding> findings) {
        List<Room> bosses = temple.rooms(RoomType.BOSS);
        if (bosses.size() != 1) {
            findings.add(Words.notExactlyOne(Rule.BOSS_ROOM, "boss room", bosses));
        }
        for (Room room : temple.rooms()) {
            Optional<Room> landing = Routes.landing(temple, room);
            if (landing.isPresent() && landing.get().type() == RoomType.BOSS) {
                findings.add(new Finding(
                        Rule.BOSS_ROOM,
                        "the way from " + room.label()
                                + " lands in the boss room and skips its door: land in a room before it",
                        List.of(room.position(), landing.get().position())));
            }
        }
    }
}
