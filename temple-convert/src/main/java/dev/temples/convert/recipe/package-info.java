/** A conversion file: which dungeon to convert, and the overrides that settle what its source leaves open. */
@NullMarked
package dev.temples.convert.recipe;

import org.jspecify.annotations.NullMarked;
