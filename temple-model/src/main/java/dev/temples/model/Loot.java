package dev.temples.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is taken in one go.
 *
 * @param items one entry for each item
 * @param gold the gold among them
 * @param chest the game's label for the chest, which changes nothing that is handed out
 */
public record Loot(List<Item> items, int gold, Optional<String> chest) {
    /** No loot. */
    public static final Loot NONE = of();

    /** Refuses negative gold. */
    public Loot {
        items = List.copyOf(items);
        if (gold < 0) {
            throw new IllegalArgumentException("Gold cannot be negative: " + gold);
        }
    }

    /** These items, with no gold and no label. */
    public static Loot of(Item... items) {
        return new Loot(List.of(items), 0, Optional.empty());
    }

    /** The same items with this much gold. */
    public Loot withGold(int amount) {
        return new Loot(items, amount, chest);
    }

    /** The same loot under this label. */
    public Loot inChest(String label) {
        return new Loot(items, gold, Optional.of(label));
    }

    /** How many of the item there are. */
    public int count(Item item) {
        return Collections.frequency(items, item);
    }

    /** The items and the gold as a list, such as {@code small key x2, map, 50 gold}; empty text if there are none. */
    public String summary() {
        Map<Item, Integer> counts = new LinkedHashMap<>();
        for (Item item : items) {
            counts.put(item, counts.getOrDefault(item, 0) + 1);
        }
        List<String> words = new ArrayList<>();
        for (Map.Entry<Item, Integer> entry : counts.entrySet()) {
            words.add(entry.getKey().title() + (entry.getValue() == 1 ? "" : " x" + entry.getValue()));
        }
        if (gold > 0) {
            words.add(gold + " gold");
        }
        return String.join(", ", words);
    }

    /** Whether there is no item and no gold. */
    public boolean isEmpty() {
        return items.isEmpty() && gold == 0;
    }
}
