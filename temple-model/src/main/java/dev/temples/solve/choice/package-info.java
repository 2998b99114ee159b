/** Which methods are tried on a graph, in what order, and with how much of the budget. */
@NullMarked
package dev.temples.solve.choice;

import org.jspecify.annotations.NullMarked;
