package dev.temples.solve.zones;

/** The ways in which the searches skip work. Each is explained, with why it is sound, where it is applied. */
public enum ZoneShortcut {
    /** A door that is drawn as a place of its own is merged into a neighbour. */
    DOORWAY,
    /** A hero in a zone with one lock on every way in has opened it, and can turn round after a step out. */
    DOORWAY_EXIT,
    /** A lock on the only way to a candidate is open, and can eat nothing there. */
    PASSED_LOCK,
    /** A stash with copies in several zones counts once. */
    SHARED_STASH,
    /** A lock between several pairs of zones eats one item. */
    WIDE_LOCK,
    /** The bound proves that no dead end lies ahead. */
    DEAD_END_BOUND,
    /** What a dead end must hold gives the hero a fact, or enough of a spent item, so no case need be made of it. */
    FORCED_GAIN,
    /** A gate whose item lies on every path to it, or freely beside one, is as good as a door in a dead end. */
    IMPLIED_FACTS,
    /** An edge that needs a fact from its own end is never the first way into a zone. */
    ONLY_LEADS_BACK,
    /** No play gets to the way into a candidate without entering it earlier or gaining what its hero lacks. */
    NO_APPROACH,
    /** No order of play opens all of a candidate and leaves the hero with nothing. */
    NO_ORDER,
    /** What the hero must take on the way to a candidate leaves too many spent items for it to be a dead end. */
    FORCED_CARRYING,
    /** A node with one neighbour is decided together with that neighbour. */
    LEAF_FOLDING,
    /** Every dead end ahead holds the hero's home, so its stashes are taken at once. */
    EAGER_TAKING,
    /** There is a spent item for every lock ahead that takes it, so those are as good as doors. */
    SURPLUS,

    /** Of stashes or idle locks that are alike, only one is tried. */
    SYMMETRY,
    /** The bound proves that no win lies ahead. */
    WIN_BOUND,
    /** A lock that pays for itself is opened at once when looking for a win. */
    SELF_PAYING
}
