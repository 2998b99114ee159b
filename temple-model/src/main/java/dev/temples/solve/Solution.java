package dev.temples.solve;

import dev.temples.model.Item;
import dev.temples.moves.Move;
import java.util.List;

/**
 * The solver's answer.
 *
 * @param verdict whether the temple can trap the hero
 * @param brought for a softlock, the part of {@code mayBring} with which the play begins; otherwise empty
 * @param play for a softlock, legal moves from the entrance whose last loses the temple; otherwise empty
 * @param lostEarlier whether the budget ended before the fatal move was found, so that the play says only "lost by here"
 * @param steps how much of the budget was spent
 */
public record Solution(Verdict verdict, List<Item> brought, List<Move> play, boolean lostEarlier, long steps) {
    /** Copies the lists. */
    public Solution {
        brought = List.copyOf(brought);
        play = List.copyOf(play);
    }

    /** An answer in which nothing is brought. */
    public Solution(Verdict verdict, List<Move> play, boolean lostEarlier, long steps) {
        this(verdict, List.of(), play, lostEarlier, steps);
    }
}
