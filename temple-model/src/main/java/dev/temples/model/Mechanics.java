package dev.temples.model;

import java.util.List;

/**
 * What a temple declares beyond its rooms.
 *
 * @param spent the items that are used up, besides small keys and Bombs
 * @param brings what the hero starts with, one entry for each item
 * @param mayBring what the hero may start with any part of, too
 * @param restart whether the hero may go back to the entrance from anywhere
 * @param resets the switches that a restart puts back to their first state
 */
public record Mechanics(
        List<Switch> switches,
        List<Item> spent,
        List<Item> brings,
        List<Item> mayBring,
        boolean restart,
        List<String> resets,
        List<Connection> connections) {
    /** Declares nothing. */
    public static final Mechanics NONE =
            new Mechanics(List.of(), List.of(), List.of(), List.of(), false, List.of(), List.of());

    /** Copies the lists. */
    public Mechanics {
        switches = List.copyOf(switches);
        spent = List.copyOf(spent);
        brings = List.copyOf(brings);
        mayBring = List.copyOf(mayBring);
        resets = List.copyOf(resets);
        connections = List.copyOf(connections);
    }

    /** Whether it declares nothing. */
    public boolean isEmpty() {
        return switches.isEmpty()
                && spent.isEmpty()
                && brings.isEmpty()
                && mayBring.isEmpty()
                && !restart
                && resets.isEmpty()
                && connections.isEmpty();
    }
}
