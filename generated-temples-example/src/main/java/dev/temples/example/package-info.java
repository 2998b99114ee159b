/** A small terminal game, played in the temples that the build generates. */
@NullMarked
package dev.temples.example;

import org.jspecify.annotations.NullMarked;
