/** Draws the floors of a temple whose rooms are the cells of a grid. */
@NullMarked
package dev.temples.compiler.report.rooms;

import org.jspecify.annotations.NullMarked;
