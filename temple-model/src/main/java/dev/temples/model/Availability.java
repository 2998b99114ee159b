package dev.temples.model;

/** How long a piece of loot is there to be taken. */
public enum Availability implements Keyword {
    /** It is taken once, and a play may leave it behind for good. */
    MISSABLE,
    /** It is taken once, and must stay obtainable until then. */
    UNMISSABLE,
    /** It can be taken again and again. */
    REFILLS
}
