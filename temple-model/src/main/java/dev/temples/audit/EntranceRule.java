package dev.temples.audit;

import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;

/** There is exactly one entrance room. */
final class EntranceRule {
    private EntranceRule() {}

    static void check(Temple temple, List<Finding> findings) {
        List<Room> entrances = temple.rooms(RoomType.ENTRANCE);
        if (entrances.size() != 1) {
            findings.add(Finding.notExactlyOne(Rule.ENTRANCE, "entrance room", entrances.size(), entrances));
        }
    }
}
