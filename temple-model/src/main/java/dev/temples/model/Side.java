package dev.temples.model;

/** What a room says of one of its sides. {@link Temple#exits} gives the passage that both ends make of it. */
public enum Side implements Keyword {
    /** Free to leave through. */
    DOOR,
    /** Leaving costs a small key, or the item of {@link Room#lock(Direction)}, once. */
    LOCKED,
    /** Leaving needs the Boss Key. */
    MASTERLOCKED,
    /** A cracked wall, which a Bomb opens from either end. */
    BOMBABLE,
    /** No passage, whatever the other end says. */
    WALL,
    /** Free to leave through, and nothing leads back through it. */
    ONE_WAY,
    /** Shut both ways until the hero opens it, for nothing, from this room. */
    SHORTCUT
}
