/** Reductions that turn a question on a whole game into one on a basic graph, which every method takes. */
@NullMarked
package dev.temples.solve.counts;

import org.jspecify.annotations.NullMarked;
