package dev.temples.solve;

import dev.temples.model.Item;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import java.util.List;

/**
 * Loot that must stay obtainable, and a play that loses it before the game is won or a finale is entered.
 *
 * @param loot what is missed
 * @param brought the part of {@code mayBring} with which the play begins
 * @param play legal moves from the entrance whose last loses it; none if it is out of reach from the start
 * @param lostEarlier whether the budget ended before the fatal move was found, so that the play says only "lost by here"
 * @param beforeClosing whether some play takes it before a win or a finale. If so, taking it only later does not count.
 */
public record Missed(Thing loot, List<Item> brought, List<Move> play, boolean lostEarlier, boolean beforeClosing) {
    /** Copies the lists. */
    public Missed {
        brought = List.copyOf(brought);
        play = List.copyOf(play);
    }
}
