/** The way in to the method for graphs in which nothing reverts. */
@NullMarked
package dev.temples.solve.monotone;

import org.jspecify.annotations.NullMarked;
