/** Reads tables out of Python source text. Nothing is ever evaluated or run. */
@NullMarked
package dev.temples.compiler.convert.python;

import org.jspecify.annotations.NullMarked;
