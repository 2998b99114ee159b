/** The questions besides the verdict: what can be missed, and which finales can be come back from. */
@NullMarked
package dev.temples.solve.missable;

import org.jspecify.annotations.NullMarked;
