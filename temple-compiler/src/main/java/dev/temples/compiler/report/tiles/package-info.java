/** Draws the levels of an editor's map, and walks a play over their tiles. */
@NullMarked
package dev.temples.compiler.report.tiles;

import org.jspecify.annotations.NullMarked;
