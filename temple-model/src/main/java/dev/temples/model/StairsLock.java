package dev.temples.model;

/** What bars leaving by a flight of stairs. */
public enum StairsLock implements Keyword {
    NONE,
    /** Costs a small key, once. */
    SMALL,
    /** Needs the Boss Key. */
    MASTER
}
