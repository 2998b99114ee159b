/** What all of the report's pictures are made with: markup, symbols, lettering and grids. */
@NullMarked
package dev.temples.compiler.report.draw;

import org.jspecify.annotations.NullMarked;
