/** The annotation processor for {@link dev.temples.GenerateTemples}. */
@NullMarked
package dev.temples.compiler.processor;

import org.jspecify.annotations.NullMarked;
