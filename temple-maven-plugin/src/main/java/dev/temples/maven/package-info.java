/** The Maven goals: parameters in, diagnostics out to the log and the IDE. */
@NullMarked
package dev.temples.maven;

import org.jspecify.annotations.NullMarked;
