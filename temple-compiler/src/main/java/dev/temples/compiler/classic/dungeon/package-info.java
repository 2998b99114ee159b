/** A converted dungeon: the cells of another game's map, before they are dressed as a temple. */
@NullMarked
package dev.temples.compiler.classic.dungeon;

import org.jspecify.annotations.NullMarked;
