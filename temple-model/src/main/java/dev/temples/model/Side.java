package dev.temples.model;

/** What a room says of one of its sides. {@link Temple#exits} gives the passage that both ends make of it. */
public enum Side implements Keyword {
    /** Free to leave through. */
    DOOR,
    /** Leaving costs a small key, once. */
    LOCKED,
    /** Leaving needs the Boss Key. */
    MASTERLOCKED,
    /** A cracked wall, which a Bomb opens from either end. */
    BOMBABLE,
    /** No passage, whatever the other end says. */
    WALL
}
