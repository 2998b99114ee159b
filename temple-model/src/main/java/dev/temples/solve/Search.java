package dev.temples.solve;

import java.util.EnumSet;
import java.util.Set;

/** What the parts of one solve share: the board, the budget, and a record of which reductions fired. */
final class Search {
    final Board board;
    final Budget budget;
    final Plenty plenty;
    final Set<Reduction> fired = EnumSet.noneOf(Reduction.class);
    private final boolean guesses;

    /** Without guesses, which only ever find plays sooner, tests can see the exhaustive searches do all the work. */
    Search(Board board, Budget budget, boolean guesses) {
        this.board = board;
        this.budget = budget;
        this.guesses = guesses;
        plenty = new Plenty(board, budget);
    }

    boolean guesses() {
        return guesses;
    }
}
