/** A temple together with what the build knows of it: the values that pass from one stage to the next. */
@NullMarked
package dev.temples.compiler.source;

import org.jspecify.annotations.NullMarked;
