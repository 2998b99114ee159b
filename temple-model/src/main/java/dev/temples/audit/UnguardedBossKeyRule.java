package dev.temples.audit;

import dev.temples.internal.BreadthFirst;
import dev.temples.model.Item;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import java.util.List;

/** The Boss Key is in or behind a miniboss room. */
final class UnguardedBossKeyRule {
    private UnguardedBossKeyRule() {}

    static void check(RoomGraph graph, List<Finding> findings) {
        BreadthFirst unguarded = graph.avoiding(RoomType.MINIBOSS);
        for (Room room : graph.temple.roomsWith(Item.BOSS_KEY)) {
            if (unguarded.has(graph.number(room.position()))) {
                findings.add(new Finding(
                        Rule.UNGUARDED_BOSS_KEY,
                        "the Boss Key in " + room.label() + " can be reached without passing a miniboss",
                        List.of(room.position())));
            }
        }
    }
}
