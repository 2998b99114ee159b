package dev.temples.solve;

import dev.temples.model.Item;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import java.util.List;
import java.util.Optional;

/**
 * The solver's answer.
 *
 * @param verdict whether the temple can trap the hero
 * @param brought for a softlock, the part of {@code mayBring} with which the play begins; otherwise empty
 * @param play for a softlock, legal moves from the entrance whose last loses the temple; otherwise empty
 * @param lostEarlier whether the budget ended before the fatal move was found, so that the play says only "lost by here"
 * @param steps how much of the budget was spent
 * @param missable in a finishable temple, all the loot that must stay obtainable and does not
 * @param openFinales in a finishable temple, the finales that the hero can come back from
 * @param bottleneck for an undecided temple, why it is
 */
public record Solution(
        Verdict verdict,
        List<Item> brought,
        List<Move> play,
        boolean lostEarlier,
        long steps,
        List<Missed> missable,
        List<Thing> openFinales,
        Optional<Bottleneck> bottleneck) {
    /** Copies the lists. */
    public Solution {
        brought = List.copyOf(brought);
        play = List.copyOf(play);
        missable = List.copyOf(missable);
        openFinales = List.copyOf(openFinales);
    }

    /** An answer that, if it is undecided, blames nothing but its steps. */
    public Solution(
            Verdict verdict,
            List<Item> brought,
            List<Move> play,
            boolean lostEarlier,
            long steps,
            List<Missed> missable,
            List<Thing> openFinales) {
        this(
                verdict,
                brought,
                play,
                lostEarlier,
                steps,
                missable,
                openFinales,
                verdict == Verdict.UNDECIDED
                        ? Optional.of(new Bottleneck(Bottleneck.Lack.STEPS, List.of(), List.of()))
                        : Optional.empty());
    }

    /** An answer in which nothing can be missed. */
    public Solution(Verdict verdict, List<Item> brought, List<Move> play, boolean lostEarlier, long steps) {
        this(verdict, brought, play, lostEarlier, steps, List.of(), List.of());
    }

    /** An answer in which nothing is brought. */
    public Solution(Verdict verdict, List<Move> play, boolean lostEarlier, long steps) {
        this(verdict, List.of(), play, lostEarlier, steps);
    }
}
