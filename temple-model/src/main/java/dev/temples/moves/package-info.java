/** What a move is and does. The solver, the reports and a game's runs all play by {@link dev.temples.moves.Hero}. */
@NullMarked
package dev.temples.moves;

import org.jspecify.annotations.NullMarked;
