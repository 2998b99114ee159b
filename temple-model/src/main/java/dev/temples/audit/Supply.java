package dev.temples.audit;

import dev.temples.model.Item;
import dev.temples.model.Temple;
import java.util.Collections;

/** How many of an item there are for a hero to have. */
final class Supply {
    private Supply() {}

    /** Those that the temple hands out, and those that every hero brings. */
    static int certain(Temple temple, Item item) {
        return temple.count(item) + Collections.frequency(temple.mechanics().brings(), item);
    }
}
