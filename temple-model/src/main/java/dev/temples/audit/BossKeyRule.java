package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Room;
import java.util.List;

/** There is exactly one Boss Key, on the near side of the boss. */
final class BossKeyRule {
    private BossKeyRule() {}

    static void check(RoomGraph graph, List<Finding> findings) {
        List<Room> holders = graph.temple.roomsWith(Item.BOSS_KEY);
        int count = Supply.certain(graph.temple, Item.BOSS_KEY);
        if (count != 1) {
            findings.add(Finding.notExactlyOne(Rule.BOSS_KEY, "Boss Key", count, holders));
        }
        for (Room room : holders) {
            if (graph.isInOrBehindBoss(room)) {
                findings.add(new Finding(
                        Rule.BOSS_KEY,
                        "the Boss Key in " + room.label() + " lies in or behind the boss room, whose doors need it",
                        List.of(room.position())));
            }
        }
    }
}
