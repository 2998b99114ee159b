/** Decides whether a win is left. */
@NullMarked
package dev.temples.solve.win;

import org.jspecify.annotations.NullMarked;
