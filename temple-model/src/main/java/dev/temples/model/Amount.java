package dev.temples.model;

import dev.temples.internal.Wording;
import java.util.List;

/** So many of an item: a price, or a part of some loot. */
public record Amount(Item item, int count) {
    /** The largest count. */
    public static final int MAX = 1_000_000;

    /** Refuses a count below 1 or above {@link #MAX}. */
    public Amount {
        if (count < 1 || count > MAX) {
            throw new IllegalArgumentException("An amount counts from 1 to " + MAX + ", not " + count);
        }
    }

    /** One of the item. */
    public static Amount one(Item item) {
        return new Amount(item, 1);
    }

    /** A list with one entry for each item, as amounts. Only neighbours that are alike are joined. */
    public static List<Amount> of(List<Item> items) {
        return ItemList.amounts(items);
    }

    /** A list with one entry for each item of these amounts. It takes no more memory than they do. */
    public static List<Item> items(List<Amount> amounts) {
        return ItemList.of(amounts);
    }

    /** As a sentence spells it, such as {@code 40 Rupees}. */
    public String title() {
        return Wording.count(count, item.title());
    }
}
