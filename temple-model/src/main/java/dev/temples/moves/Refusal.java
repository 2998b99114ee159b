package dev.temples.moves;

/** Why a move is not legal. */
public enum Refusal {
    /** The run is won, and so over. */
    ALREADY_WON,
    /** The move does not start from the hero's room, or the temple has no such passage. */
    NOT_HERE,
    /** The passage's lock or cracked wall is still shut. */
    SHUT,
    /** The passage needs a kept item that the hero lacks. */
    MISSING_ITEM,
    /** The room has no loot, or it has been taken. */
    NOTHING_TO_TAKE,
    /** The passage has no lock, or it is open. */
    NOTHING_TO_OPEN,
    /** The hero has no small key. */
    NO_KEY,
    /** The hero has no Bomb. */
    NO_BOMB
}
