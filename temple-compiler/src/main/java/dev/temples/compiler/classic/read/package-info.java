/** Reads converted dungeons and house answers. */
@NullMarked
package dev.temples.compiler.classic.read;

import org.jspecify.annotations.NullMarked;
