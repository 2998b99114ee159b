package dev.temples.world;

import dev.temples.model.Amount;
import dev.temples.model.Item;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up lists of items. */
public final class Totals {
    private Totals() {}

    /** How many of each item there are, in the order in which they first come. */
    public static Map<Item, Integer> of(List<Item> items) {
        Map<Item, Integer> totals = new LinkedHashMap<>();
        for (Amount amount : Amount.of(items)) {
            totals.put(amount.item(), totals.getOrDefault(amount.item(), 0) + amount.count());
        }
        return totals;
    }
}
