/** Reads layouts, converted dungeons and house answers. {@link dev.temples.compiler.read.TempleFile} is the way in. */
@NullMarked
package dev.temples.compiler.read;

import org.jspecify.annotations.NullMarked;
