package dev.temples.compiler.read;

import dev.temples.compiler.read.fields.Declarations;

/**
 * What the reader of one room must know of the whole layout.
 *
 * @param hasGoal whether some cell is a goal, or the temple endless, which makes the boss a fight like any other
 * @param missable whether loot that does not say so itself may be missed
 */
record LayoutContext(Maze maze, boolean hasGoal, boolean missable, Declarations declared) {}
