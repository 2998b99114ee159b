package dev.temples.compiler.convert.alttp;

import dev.temples.model.Keyword;

/** A screen's place in its supertile, in the order in which the tables count them. */
enum Quadrant implements Keyword {
    NORTH_WEST,
    NORTH_EAST,
    SOUTH_WEST,
    SOUTH_EAST
}
