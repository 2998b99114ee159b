/** A temple's plan: what its author adds to a converted dungeon, and the rules that it may break. */
@NullMarked
package dev.temples.compiler.classic.plan;

import org.jspecify.annotations.NullMarked;
