/** What every method of solving answers, and what the methods for switches share. */
@NullMarked
package dev.temples.solve.method;

import org.jspecify.annotations.NullMarked;
