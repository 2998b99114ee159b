/** Writes temples as Java. */
@NullMarked
package dev.temples.compiler.generate;

import org.jspecify.annotations.NullMarked;
