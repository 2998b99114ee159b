/** Finds the smallest changes to a source file that make its temple finishable. */
@NullMarked
package dev.temples.compiler.repair;

import org.jspecify.annotations.NullMarked;
