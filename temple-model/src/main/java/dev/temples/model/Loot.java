package dev.temples.model;

import java.util.ArrayList;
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
        items = ItemList.copyOf(items);
        if (gold < 0) {
            throw new IllegalArgumentException("Gold cannot be negative: " + gold);
        }
    }

    /** These items, with no gold and no label. */
    public static Loot of(Item... items) {
        return new Loot(List.of(items), 0, Optional.empty());
    }

    /** These amounts, with no gold and no label. */
    public static Loot of(List<Amount> amounts) {
        return new Loot(Amount.items(amounts), 0, Optional.empty());
    }

    /** The items, with neighbours that are alike joined. */
    public List<Amount> amounts() {
        return Amount.of(items);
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
        int count = 0;
        for (Amount amount : amounts()) {
            count += amount.item().equals(item) ? amount.count() : 0;
        }
        return count;
    }

    /** The items and the gold as a list, such as {@code small key x2, map, 50 gold}; empty text if there are none. */
    public String summary() {
        Map<Item, Integer> counts = new LinkedHashMap<>();
        for (Amount amount : amounts()) {
            counts.put(amount.item(), counts.getOrDefault(amount.item(), 0) + amount.count());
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
