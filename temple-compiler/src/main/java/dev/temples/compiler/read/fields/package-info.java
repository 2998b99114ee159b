/** Reads what several kinds of temple file spell alike: the heading, items, conditions and switches. */
@NullMarked
package dev.temples.compiler.read.fields;

import org.jspecify.annotations.NullMarked;
