package dev.temples.play;

/** Why a run refuses an action. */
public enum Reason {
    /** The run is won, and so over. */
    ALREADY_WON,
    /** No such way leads out of this room, or the move starts in another. */
    NO_WAY,
    /** The room is sealed until its fight is won. */
    SEALED,
    /** The lock or cracked wall is still shut. */
    SHUT,
    /** The way needs a kept item, such as the Boss Key, that the hero lacks. */
    MISSING_ITEM,
    /** The beast still holds the drop. */
    GUARDED,
    /** The room has no loot, or it has been taken. */
    NOTHING_TO_TAKE,
    /** The way has no lock, or it is open. */
    NOTHING_TO_OPEN,
    /** The hero has no small key. */
    NO_KEY,
    /** The hero has no Bomb. */
    NO_BOMB,
    /** The room has no fight for this hero now. */
    NO_FIGHT
}
