/** Tells what kind of temple a file holds, and reads layouts. */
@NullMarked
package dev.temples.compiler.read;

import org.jspecify.annotations.NullMarked;
