package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;

/** There is a small key for each lock that has no way round it on the way to the boss. */
final class TooFewKeysRule {
    private TooFewKeysRule() {}

    static void check(Routes routes, List<Finding> findings) {
        List<Lock> locks = new ArrayList<>();
        for (Passage passage : routes.wayToBoss()) {
            if (passage.lock().isPresent() && !passage.isCrackedWall()) {
                locks.add(passage.lock().get());
            }
        }
        int keys = routes.temple().count(Item.SMALL_KEY);
        if (keys >= locks.size()) {
            return;
        }
        List<Position> unavoidable = new ArrayList<>();
        for (Lock lock : locks) {
            if (!routes.reachesBossWithout(lock)) {
                unavoidable.add(lock.near());
            }
        }
        if (keys < unavoidable.size()) {
            findings.add(new Finding(
                    Rule.TOO_FEW_KEYS,
                    "every way to the boss passes " + Words.count(unavoidable.size(), "small lock")
                            + ", but the temple has " + Words.count(keys, "small key"),
                    unavoidable));
        }
    }
}
