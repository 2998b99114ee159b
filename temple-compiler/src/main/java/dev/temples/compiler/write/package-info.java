/** Writes a temple as a layout. */
@NullMarked
package dev.temples.compiler.write;

import org.jspecify.annotations.NullMarked;
