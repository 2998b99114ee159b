/** Makes repairs as edits in a dungeon's plan. */
@NullMarked
package dev.temples.compiler.classic.repair;

import org.jspecify.annotations.NullMarked;
