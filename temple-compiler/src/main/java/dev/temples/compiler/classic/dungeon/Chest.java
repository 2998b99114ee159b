package dev.temples.compiler.classic.dungeon;

import dev.temples.model.Keyword;

/** What a chest holds. The big chest holds the relic. */
public enum Chest implements Keyword {
    MAP,
    COMPASS,
    BIG_KEY,
    BIG_CHEST,
    SMALL_KEY,
    OTHER,
    /** One Bomb for each cracked wall in the temple. */
    BOMB
}
