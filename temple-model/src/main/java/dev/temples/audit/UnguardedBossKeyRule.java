package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import java.util.List;
import java.util.Set;

/** The Boss Key is in or behind a miniboss room. */
final class UnguardedBossKeyRule {
    private UnguardedBossKeyRule() {}

    static void check(Routes routes, List<Finding> findings) {
        Set<Position> unguarded = routes.reachedAvoiding(RoomType.MINIBOSS);
        for (Room room : routes.temple().roomsWith(Item.BOSS_KEY)) {
            if (unguarded.contains(room.position())) {
                findings.add(new Finding(
                        Rule.UNGUARDED_BOSS_KEY,
                        "the Boss Key in " + room.label() + " can be reached without passing a miniboss",
                        List.of(room.position())));
            }
        }
    }
}
