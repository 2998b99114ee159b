/** Finds a connected set of nodes within given costs. Both bounds put their question in this form. */
@NullMarked
package dev.temples.solve.regions;

import org.jspecify.annotations.NullMarked;
