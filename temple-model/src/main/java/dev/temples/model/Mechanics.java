package dev.temples.model;

import java.util.List;

/**
 * What a temple declares beyond its rooms.
 *
 * @param spent the items that are used up, besides small keys and Bombs
 * @param brings what the hero starts with, one entry for each item
 * @param mayBring what the hero may start with any part of, too
 * @param restart whether the hero may die, or save and quit, anywhere
 * @param resets the switches that a restart puts back to their first state
 * @param holdings the spent items that have a max, or can be wasted
 * @param restartsInPlace whether a restart leaves the hero where they are
 * @param endless whether play goes on after a win
 */
public record Mechanics(
        List<Switch> switches,
        List<Item> spent,
        List<Item> brings,
        List<Item> mayBring,
        boolean restart,
        List<String> resets,
        List<Connection> connections,
        List<Holding> holdings,
        List<Dungeon> dungeons,
        boolean restartsInPlace,
        boolean endless) {
    /** Declares nothing. */
    public static final Mechanics NONE =
            new Mechanics(List.of(), List.of(), List.of(), List.of(), false, List.of(), List.of());

    /** Copies the lists. */
    public Mechanics {
        switches = List.copyOf(switches);
        spent = List.copyOf(spent);
        brings = ItemList.copyOf(brings);
        mayBring = ItemList.copyOf(mayBring);
        resets = List.copyOf(resets);
        connections = List.copyOf(connections);
        holdings = List.copyOf(holdings);
        dungeons = List.copyOf(dungeons);
    }

    /** Those of a single dungeon, which ends with its win. */
    public Mechanics(
            List<Switch> switches,
            List<Item> spent,
            List<Item> brings,
            List<Item> mayBring,
            boolean restart,
            List<String> resets,
            List<Connection> connections) {
        this(switches, spent, brings, mayBring, restart, resets, connections, List.of(), List.of(), false, false);
    }

    /** How the hero holds an item. */
    public Holding holding(Item item) {
        for (Holding holding : holdings) {
            if (holding.item().equals(item)) {
                return holding;
            }
        }
        return Holding.of(item);
    }

    /** Whether it declares nothing. */
    public boolean isEmpty() {
        return switches.isEmpty()
                && spent.isEmpty()
                && brings.isEmpty()
                && mayBring.isEmpty()
                && !restart
                && resets.isEmpty()
                && connections.isEmpty()
                && holdings.isEmpty()
                && dungeons.isEmpty()
                && !restartsInPlace
                && !endless;
    }
}
