package dev.temples.model;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable list with one entry for each item, kept as amounts, since a purse may hold a million. */
final class ItemList extends AbstractList<Item> {
    private final List<Amount> amounts;
    /** For each amount, the index after its last entry. */
    private final int[] ends;

    private ItemList(List<Amount> amounts) {
        this.amounts = List.copyOf(amounts);
        ends = new int[amounts.size()];
        long end = 0;
        for (int i = 0; i < ends.length; i++) {
            end += amounts.get(i).count();
            if (end > Integer.MAX_VALUE) {
                throw new IllegalArgumentException("A list cannot hold " + end + " items");
            }
            ends[i] = (int) end;
        }
    }

    static List<Item> of(List<Amount> amounts) {
        List<Amount> joined = new ArrayList<>();
        for (Amount amount : amounts) {
            append(joined, amount.item(), amount.count());
        }
        return joined.isEmpty() ? List.of() : new ItemList(joined);
    }

    static List<Item> copyOf(List<Item> items) {
        return items instanceof ItemList ? items : List.copyOf(items);
    }

    static List<Amount> amounts(List<Item> items) {
        if (items instanceof ItemList list) {
            return list.amounts;
        }
        if (items.size() < 2) {
            return items.isEmpty() ? List.of() : List.of(Amount.one(items.get(0)));
        }
        List<Amount> amounts = new ArrayList<>();
        for (Item item : items) {
            append(amounts, item, 1);
        }
        return List.copyOf(amounts);
    }

    /** Fills the last amount first, so that equal lists have equal amounts. */
    private static void append(List<Amount> amounts, Item item, int count) {
        int last = amounts.size() - 1;
        int left = count;
        if (last >= 0 && amounts.get(last).item().equals(item)) {
            int joined = Math.min(amounts.get(last).count() + count, Amount.MAX);
            left -= joined - amounts.get(last).count();
            amounts.set(last, new Amount(item, joined));
        }
        if (left > 0) {
            amounts.add(new Amount(item, left));
        }
    }

    @Override
    public Item get(int index) {
        if (index < 0) {
            throw new IndexOutOfBoundsException("No item has the index " + index);
        }
        int found = Arrays.binarySearch(ends, index);
        return amounts.get(found < 0 ? ~found : found + 1).item();
    }

    @Override
    public int size() {
        return ends[ends.length - 1];
    }

    @Override
    public boolean contains(@Nullable Object item) {
        for (Amount amount : amounts) {
            if (amount.item().equals(item)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ItemList that ? amounts.equals(that.amounts) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
