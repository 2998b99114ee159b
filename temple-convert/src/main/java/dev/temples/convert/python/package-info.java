/** Reads tables out of Python source text. Nothing is ever evaluated or run. */
@NullMarked
package dev.temples.convert.python;

import org.jspecify.annotations.NullMarked;
