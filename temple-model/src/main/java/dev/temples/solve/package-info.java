/** Decides whether a temple can trap the hero, and finds the play that shows it. */
@NullMarked
package dev.temples.solve;

import org.jspecify.annotations.NullMarked;
