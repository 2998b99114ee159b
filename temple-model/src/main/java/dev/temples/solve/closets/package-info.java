/** Leaves out the side rooms on which neither a win nor a loss depends, and with them the switches that only they test. */
@NullMarked
package dev.temples.solve.closets;

import org.jspecify.annotations.NullMarked;
