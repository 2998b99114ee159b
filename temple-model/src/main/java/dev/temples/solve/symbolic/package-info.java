/** The method for any graph: sets of states as decision diagrams, searched to a fixed point. */
@NullMarked
package dev.temples.solve.symbolic;

import org.jspecify.annotations.NullMarked;
