package dev.temples.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object or tile of an editor's map that plays a part.
 *
 * @param id unique in the temple, and unchanged when the object is moved
 * @param editorId the editor's own identifier; empty text for a tile
 * @param name what the editor shows, such as {@code Door 41}
 * @param tile the tile under its middle, with its level as the floor
 * @param covers the tiles that it covers
 * @param rooms the areas from which it is used or unlocked, or in which it wins
 * @param needs what entering a door, using anything else, or winning needs
 * @param openedBy for a door that is shut, what opens it for good; otherwise it asks for nothing
 * @param lock a spent item that opens it, or the Boss Key, which is only needed
 * @param loot what loot hands out
 * @param sets what taking loot or riding a warp sets; for a switch, the states of which the hero chooses one
 * @param automatic whether it acts only when a {@link Step} enters it
 * @param target the tile on which a warp lands, or a restart at a checkpoint
 * @param landing the ids of the automatic things that landing there sets off, in order
 * @param price how many of its lock's item opening takes
 */
public record Thing(
        String id,
        Kind kind,
        String editorId,
        String name,
        Position tile,
        Tiles covers,
        List<Position> rooms,
        Condition needs,
        Condition openedBy,
        Optional<Item> lock,
        Loot loot,
        List<Setting> sets,
        boolean automatic,
        Optional<Position> target,
        List<String> landing,
        int price,
        Availability availability) {

    /** The part that it plays. */
    public enum Kind implements Keyword {
        DOOR,
        LOOT,
        SWITCH,
        WARP,
        GOAL,
        /** Loot that is fought for. */
        ENEMY,
        /** Where a restart leads, once the hero has stepped in. */
        CHECKPOINT,
        /** A point of no return that the game announces. */
        FINALE
    }

    /** Copies the lists. */
    public Thing {
        rooms = List.copyOf(rooms);
        sets = List.copyOf(sets);
        landing = List.copyOf(landing);
    }

    /** One whose lock takes one item, and whose loot may be missed. */
    public Thing(
            String id,
            Kind kind,
            String editorId,
            String name,
            Position tile,
            Tiles covers,
            List<Position> rooms,
            Condition needs,
            Condition openedBy,
            Optional<Item> lock,
            Loot loot,
            List<Setting> sets,
            boolean automatic,
            Optional<Position> target,
            List<String> landing) {
        this(
                id,
                kind,
                editorId,
                name,
                tile,
                covers,
                rooms,
                needs,
                openedBy,
                lock,
                loot,
                sets,
                automatic,
                target,
                landing,
                1,
                Availability.MISSABLE);
    }

    /** Whether it is loot or an enemy. */
    public boolean isLoot() {
        return kind == Kind.LOOT || kind == Kind.ENEMY;
    }

    /** The spent item that its lock uses up. */
    public Optional<Item> cost() {
        return Wiring.spentBy(lock);
    }

    /** All that must hold for it to be entered or used: the Boss Key of its lock, what it needs, and its openers. */
    public Condition condition() {
        return Wiring.neededBy(lock).and(needs).and(openedBy);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Thing that
                        && id.equals(that.id)
                        && kind == that.kind
                        && editorId.equals(that.editorId)
                        && name.equals(that.name)
                        && tile.equals(that.tile)
                        && covers.equals(that.covers)
                        && rooms.equals(that.rooms)
                        && needs.equals(that.needs)
                        && openedBy.equals(that.openedBy)
                        && lock.equals(that.lock)
                        && loot.equals(that.loot)
                        && sets.equals(that.sets)
                        && automatic == that.automatic
                        && target.equals(that.target)
                        && landing.equals(that.landing)
                        && price == that.price
                        && availability == that.availability);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
