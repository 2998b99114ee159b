/** The rules that a well-made temple keeps. {@link dev.temples.audit.Audit} applies them all. */
@NullMarked
package dev.temples.audit;

import org.jspecify.annotations.NullMarked;
