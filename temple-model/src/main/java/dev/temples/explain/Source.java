package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Thing;
import java.util.List;
import java.util.Optional;

/**
 * A room's loot or lever, or a thing of a map, that gives the hero something: an item, a switch's state, or the win.
 *
 * @param rooms where it is used, or where the hero stands once it has acted
 * @param thing on a map, what it is
 * @param needs what using it needs
 * @param cost the spent item that using it takes
 * @param pickup its pickup in the logic graph if it works only once, and otherwise -1
 */
public record Source(
        Kind kind, List<Position> rooms, Optional<Thing> thing, Condition needs, Optional<Item> cost, int pickup) {
    /** How it gives. */
    public enum Kind {
        LOOT,
        LEVER,
        /** By being entered: a goal, or a room that sets a switch. */
        ENTERING
    }

    /** Its room, or its thing's tile. */
    public Position position() {
        return thing.isPresent() ? thing.get().tile() : rooms.get(0);
    }
}
