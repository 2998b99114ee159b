/** The text of a source file, and the way that a conversion stops. */
@NullMarked
package dev.temples.convert.text;

import org.jspecify.annotations.NullMarked;
