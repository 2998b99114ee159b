/** Turns what a search found into a short play, move by move. */
@NullMarked
package dev.temples.solve.route;

import org.jspecify.annotations.NullMarked;
