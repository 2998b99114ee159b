package dev.temples.model;

import java.util.List;
import java.util.Optional;

/**
 * A part of a temple that is a whole game. The floors that are in no dungeon are the outside.
 *
 * @param floors the names of its floors, or of a map's levels
 * @param own the items that are this dungeon's alone: handed out, tested, paid and wasted only on its floors
 * @param restartAt the cell or tile to which a restart leads from its floors
 * @param restartEnters on a map, the ids of the automatic things that landing there sets off, in order
 * @param resets the switches that go back to their first state whenever the hero leaves its floors
 */
public record Dungeon(
        String name,
        List<String> floors,
        List<Item> own,
        Optional<Position> restartAt,
        List<String> restartEnters,
        List<String> resets) {
    /** Copies the lists. */
    public Dungeon {
        floors = List.copyOf(floors);
        own = List.copyOf(own);
        restartEnters = List.copyOf(restartEnters);
        resets = List.copyOf(resets);
    }

    /** A dungeon that owns its small keys and its Boss Key. */
    public static Dungeon of(String name, List<String> floors) {
        return new Dungeon(
                name, floors, List.of(Item.SMALL_KEY, Item.BOSS_KEY), Optional.empty(), List.of(), List.of());
    }

    /** The same, owning these items instead. */
    public Dungeon owning(List<Item> items) {
        return new Dungeon(name, floors, items, restartAt, restartEnters, resets);
    }

    /** The same, with a restart that leads here and, on a map, sets off these things. */
    public Dungeon restartingAt(Position position, String... enters) {
        return new Dungeon(name, floors, own, Optional.of(position), List.of(enters), resets);
    }

    /** The same, putting these switches back when it is left. */
    public Dungeon resetting(List<String> switches) {
        return new Dungeon(name, floors, own, restartAt, restartEnters, switches);
    }
}
