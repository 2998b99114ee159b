package dev.temples.moves;

/** Why a move is not legal. */
public enum Refusal {
    /** The run is won, and so over. */
    ALREADY_WON,
    /** The move does not start from the hero's room, or the temple has no such passage. */
    NOT_HERE,
    /** The passage's lock or cracked wall is still shut. */
    SHUT,
    /** The move needs a kept item that the hero lacks. */
    MISSING_ITEM,
    /** The room has no loot, or it has been taken. */
    NOTHING_TO_TAKE,
    /** The passage has no lock, or it is open. */
    NOTHING_TO_OPEN,
    /** The hero has no small key, or too few. */
    NO_KEY,
    /** The hero has no Bomb, or too few. */
    NO_BOMB,
    /** The hero has too few of the other spent item that the move takes. */
    NO_ITEM_TO_SPEND,
    /** A condition does not hold, for some other reason than a kept item that it cannot do without. */
    CONDITION_FAILS,
    /** The shortcut opens only from its other end. */
    WRONG_SIDE,
    /** Nothing here puts that switch into that state. */
    NO_LEVER,
    /** The switch is in that state already, and all that it opens is open. */
    NO_CHANGE,
    /** The temple has no restart. */
    NO_RESTART,
    /** The item is not wastable. */
    NOT_WASTABLE
}
