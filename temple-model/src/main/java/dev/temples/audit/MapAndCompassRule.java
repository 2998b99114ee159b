package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Temple;
import java.util.List;

/** The temple hands out a map and a compass. */
final class MapAndCompassRule {
    private MapAndCompassRule() {}

    static void check(Temple temple, List<Finding> findings) {
        check(temple, Item.MAP, Rule.MAP, findings);
        check(temple, Item.COMPASS, Rule.COMPASS, findings);
    }

    private static void check(Temple temple, Item item, Rule rule, List<Finding> findings) {
        if (Supply.certain(temple, item) == 0) {
            findings.add(new Finding(
                    rule, temple.name() + " hands out no " + item.title() + ": put one in a chest", List.of()));
        }
    }
}
