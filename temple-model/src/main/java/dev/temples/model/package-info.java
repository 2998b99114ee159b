/** A temple as immutable values. {@link dev.temples.model.Temple#builder} makes one. */
@NullMarked
package dev.temples.model;

import org.jspecify.annotations.NullMarked;
