/** Cuts the play that a search found down to one that a designer can read. */
@NullMarked
package dev.temples.solve.route;

import org.jspecify.annotations.NullMarked;
