/** The count of steps that all methods of one solve share. */
@NullMarked
package dev.temples.solve.budget;

import org.jspecify.annotations.NullMarked;
