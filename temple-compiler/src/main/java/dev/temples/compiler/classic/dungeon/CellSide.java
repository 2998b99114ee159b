package dev.temples.compiler.classic.dungeon;

import dev.temples.model.Keyword;

/** What lies between two cells. */
public enum CellSide implements Keyword {
    OPEN,
    SMALL_KEY,
    BIG_KEY,
    BOMB,
    SHUTTER,
    ITEM,
    WALL
}
