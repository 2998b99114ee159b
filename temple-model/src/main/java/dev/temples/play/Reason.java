package dev.temples.play;

/** Why a run refuses an action. */
public enum Reason {
    /** The run is won, and so over. */
    ALREADY_WON,
    /** No such way leads out of this room, or the move starts in another. */
    NO_WAY,
    /** The room is sealed until its fight is won. */
    SEALED,
    /** The lock, cracked wall or shortcut is still shut. */
    SHUT,
    /** The action needs a kept item, such as the Boss Key, that the hero lacks. */
    MISSING_ITEM,
    /** The beast still holds the drop. */
    GUARDED,
    /** The room has no loot, or it has been taken. */
    NOTHING_TO_TAKE,
    /** The way has no lock, or it is open. */
    NOTHING_TO_OPEN,
    /** The hero has no small key, or too few. */
    NO_KEY,
    /** The hero has no Bomb, or too few. */
    NO_BOMB,
    /** The room has no fight for this hero now. */
    NO_FIGHT,
    /** The hero has too few of the item, other than a small key or a Bomb, that is to be paid or wasted. */
    NO_ITEM_TO_SPEND,
    /** A switch is in the wrong state, a door waits for its switch, or the hero has too few of a choice of items. */
    CONDITION_FAILS,
    /** The shortcut opens only from its other end. */
    WRONG_SIDE,
    /** Nothing here puts that switch into that state. */
    NO_LEVER,
    /** The switch is in that state already, and all that it opens is open. */
    NO_CHANGE,
    /** The temple has no {@code restart}. */
    NO_RESTART,
    /** The item is not wastable. */
    NOT_WASTABLE
}
