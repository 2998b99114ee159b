package dev.temples.world;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import org.jspecify.annotations.Nullable;

/**
 * A hero as the logic graph sees one. Each hero {@linkplain Held holds} one, which keeps the graph out of the API.
 *
 * @param <M> the type of a move, which belongs to a package that depends on this one
 */
public interface Pawn<M> {
    State state();

    /** The move that an action is, when it is made in this place. */
    M move(int place, Action action);

    /** The action that a move is, legal now or not; null if no such passage, loot, lock or lever is here. */
    @Nullable
    Action action(M move);
}
