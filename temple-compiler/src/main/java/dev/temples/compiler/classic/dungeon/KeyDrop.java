package dev.temples.compiler.classic.dungeon;

import dev.temples.model.Keyword;

/** The key that a cell's enemies drop. */
public enum KeyDrop implements Keyword {
    SMALL,
    BIG
}
