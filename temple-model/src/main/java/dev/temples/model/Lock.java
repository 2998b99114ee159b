package dev.temples.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A lock, a cracked wall or a shortcut. Once opened it stays open. Where it bars both ways, both passages hold the same
 * lock.
 *
 * @param index its place in {@link Temple#locks}
 * @param cost the item that opening spends; a shortcut costs nothing, and opens only from {@code near}
 * @param price how many of it
 * @param near a room that it bars the way out of; on a map, the tile of its thing
 * @param far the room beyond it; on a map, the tile of its thing
 * @param thing on a map, the door or warp that it locks
 */
public record Lock(int index, Optional<Item> cost, int price, Position near, Position far, Optional<Thing> thing) {
    /** Whether Bombs open it. */
    public boolean isCrackedWall() {
        return cost.isPresent() && cost.get().equals(Item.BOMB);
    }

    /** Whether it opens for nothing, from its near room alone. */
    public boolean isShortcut() {
        return cost.isEmpty();
    }

    /**
     * The item that opening spends.
     *
     * @throws java.util.NoSuchElementException if it is a shortcut
     */
    public Item opener() {
        return cost.orElseThrow();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Lock that
                        && index == that.index
                        && cost.equals(that.cost)
                        && price == that.price
                        && near.equals(that.near)
                        && far.equals(that.far)
                        && thing.equals(that.thing));
    }

    @Override
    public int hashCode() {
        return index;
    }
}
