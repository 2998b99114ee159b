/** The method for large graphs with switches: turn the switches into items and places, so that nothing reverts. */
@NullMarked
package dev.temples.solve.unfold;

import org.jspecify.annotations.NullMarked;
