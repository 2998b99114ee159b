package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Room;
import java.util.List;

/** No small key comes too late to matter. */
final class KeyBehindBossRule {
    private KeyBehindBossRule() {}

    static void check(RoomGraph graph, List<Finding> findings) {
        for (Room room : graph.temple.roomsWith(Item.SMALL_KEY)) {
            if (graph.isInOrBehindBoss(room)) {
                findings.add(new Finding(
                        Rule.KEY_BEHIND_BOSS,
                        "the small key in " + room.label() + " lies in or behind the boss room, too late to matter",
                        List.of(room.position())));
            }
        }
    }
}
