package dev.temples.logic;

import java.util.Arrays;

/** What can be taken: once, unless it {@link #refills}. */
public final class Pickup {
    /** The places from which the hero may choose to take it. There are none if only an {@link Effect} takes it. */
    public final int[] places;

    public final Requirement needs;
    /** The spent item that taking uses up, before anything is handed out, or {@link LogicGraph#FREE}. */
    public final int cost;
    /** How many of {@link #cost} it takes; 0 if it is free. */
    public final int price;
    /** The spent items that it hands out. An item may stand here more than once. */
    public final int[] spent;
    /** How many each entry of {@link #spent} stands for. */
    public final int[] spentAmounts;
    /** The kept items that it hands out. An item may stand here more than once. */
    public final int[] kept;
    /** How many each entry of {@link #kept} stands for. */
    public final int[] keptAmounts;
    /** The spent items that never run out from then on. None has a max, can be wasted, or is in a requirement. */
    public final int[] unlimited;
    /** The switches that taking sets. None of these takes a pickup. */
    public final Effect[] effects;
    /** Whether it is never gone. Then it hands out only spent items with a max, and no effect takes it. */
    public final boolean refills;

    /** One that is taken once, with one entry for each item, and a price of one. */
    public Pickup(
            int[] places, Requirement needs, int cost, int[] spent, int[] kept, int[] unlimited, Effect[] effects) {
        this(places, needs, cost, 1, spent, ones(spent), kept, ones(kept), unlimited, effects, false);
    }

    public Pickup(
            int[] places,
            Requirement needs,
            int cost,
            int price,
            int[] spent,
            int[] spentAmounts,
            int[] kept,
            int[] keptAmounts,
            int[] unlimited,
            Effect[] effects,
            boolean refills) {
        this.places = places;
        this.needs = needs;
        this.cost = cost;
        this.price = cost == LogicGraph.FREE ? 0 : price;
        this.spent = spent;
        this.spentAmounts = spentAmounts;
        this.kept = kept;
        this.keptAmounts = keptAmounts;
        this.unlimited = unlimited;
        this.effects = effects;
        this.refills = refills;
    }

    /** The same, taken in other places or on other terms. A cost keeps its price. */
    public Pickup withTaking(int[] from, Requirement condition, int item) {
        return new Pickup(
                from, condition, item, price, spent, spentAmounts, kept, keptAmounts, unlimited, effects, refills);
    }

    /** The same, with other spent items. */
    public Pickup withSpent(int[] items, int[] amounts) {
        return new Pickup(places, needs, cost, price, items, amounts, kept, keptAmounts, unlimited, effects, refills);
    }

    /** The same, with other kept items. */
    public Pickup withKept(int[] items, int[] amounts) {
        return new Pickup(places, needs, cost, price, spent, spentAmounts, items, amounts, unlimited, effects, refills);
    }

    /** The same, setting other switches. */
    public Pickup withEffects(Effect[] sets) {
        return new Pickup(places, needs, cost, price, spent, spentAmounts, kept, keptAmounts, unlimited, sets, refills);
    }

    /** How many of a spent item it hands out. */
    public int spentAmount(int item) {
        return amount(item, spent, spentAmounts);
    }

    /** How many of a kept item it hands out. */
    public int keptAmount(int item) {
        return amount(item, kept, keptAmounts);
    }

    private static int amount(int item, int[] items, int[] amounts) {
        long sum = 0;
        for (int i = 0; i < items.length; i++) {
            sum += items[i] == item ? amounts[i] : 0;
        }
        return (int) Math.min(sum, Stock.NO_MAX);
    }

    private static int[] ones(int[] items) {
        int[] ones = items.length == 0 ? items : new int[items.length];
        Arrays.fill(ones, 1);
        return ones;
    }
}
