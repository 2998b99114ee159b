package dev.temples.model;

/** What a room is for. */
public enum RoomType implements Keyword {
    /** Where the hero starts, and the way out unless there is a gate. */
    ENTRANCE,
    /** The way out. */
    GATE,
    EMPTY,
    MONSTER,
    MINIBOSS,
    /** Every door into it needs the Boss Key. */
    BOSS,
    /** The Master Room, which holds the Pegasus. */
    MASTER,
    /** Holds a chest. */
    LOOT,
    /** Holds a small key or the Boss Key. */
    KEY,
    PUZZLE,
    TRAP,
    /** Sells Bombs without limit. */
    SHOP,
    SAVE,
    CAMP,
    HEALTH,
    MANA,
    STAIRS_UP,
    STAIRS_DOWN,
    /** The only move here is the fall. */
    PIT,
    TELEPORT,
    /** Standing here wins. In a temple that has one, nothing else does. */
    GOAL;

    /** Whether a beast lives here. */
    public boolean isFight() {
        return this == MONSTER || this == MINIBOSS || this == BOSS;
    }

    /** Whether this is a flight of stairs, up or down. */
    public boolean isStairs() {
        return this == STAIRS_UP || this == STAIRS_DOWN;
    }

    /** Whether the room leads to a target: stairs, a pit or a teleport. */
    public boolean isLink() {
        return isStairs() || this == PIT || this == TELEPORT;
    }

    /** Whether the room seals on entry unless it says otherwise. */
    public boolean sealsByDefault() {
        return this == MINIBOSS || this == BOSS;
    }
}
