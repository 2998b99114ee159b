package dev.temples.audit;

import dev.temples.model.Room;
import java.util.ArrayList;
import java.util.List;

/** Every room is in reach with every door open. */
final class UnreachableRoomRule {
    private UnreachableRoomRule() {}

    static void check(Routes routes, List<Finding> findings) {
        List<Room> cutOff = new ArrayList<>();
        for (Room room : routes.temple().rooms()) {
            if (!routes.reaches(room)) {
                cutOff.add(room);
            }
        }
        if (!cutOff.isEmpty()) {
            findings.add(new Finding(
                    Rule.UNREACHABLE_ROOM,
                    "even with every door open, no way leads from the entrance to " + Words.list(cutOff),
                    Words.positions(cutOff)));
        }
    }
}
