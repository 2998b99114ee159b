/** Converts a dungeon of A Link to the Past from the tables of the door randomizer. */
@NullMarked
package dev.temples.convert.alttp;

import org.jspecify.annotations.NullMarked;
