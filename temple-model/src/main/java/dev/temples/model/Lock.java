package dev.temples.model;

import org.jspecify.annotations.Nullable;

/**
 * A small lock or a cracked wall. Opening it spends one item, and it stays open. Where it bars both ways, both passages
 * hold the same lock.
 *
 * @param index its place in {@link Temple#locks}
 * @param opener {@link Item#SMALL_KEY} or {@link Item#BOMB}
 * @param near a room that it bars the way out of
 * @param far the room beyond it
 */
public record Lock(int index, Item opener, Position near, Position far) {
    /** Whether a Bomb opens it. */
    public boolean isCrackedWall() {
        return opener.equals(Item.BOMB);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lock that
                && index == that.index
                && opener.equals(that.opener)
                && near.equals(that.near)
                && far.equals(that.far);
    }

    @Override
    public int hashCode() {
        return index;
    }
}
