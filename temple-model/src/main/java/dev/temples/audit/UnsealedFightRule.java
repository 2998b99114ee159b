package dev.temples.audit;

import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.List;

/** Boss and miniboss rooms seal on entry. */
final class UnsealedFightRule {
    private UnsealedFightRule() {}

    static void check(Temple temple, List<Finding> findings) {
        for (Room room : temple.rooms()) {
            if (room.type().sealsByDefault() && !room.sealed()) {
                findings.add(new Finding(
                        Rule.UNSEALED_FIGHT,
                        room.label() + " must seal, as a " + room.type().keyword()
                                + " room: remove \"lockOnEnter\": false",
                        List.of(room.position())));
            }
        }
    }
}
