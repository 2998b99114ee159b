/** Decides whether any play reaches a dead end. */
@NullMarked
package dev.temples.solve.deadend;

import org.jspecify.annotations.NullMarked;
