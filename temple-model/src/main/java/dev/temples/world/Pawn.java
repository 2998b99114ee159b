package dev.temples.world;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import org.jspecify.annotations.Nullable;

/**
 * A hero as the logic graph sees one. Each hero owns one, which keeps the graph out of the API.
 *
 * @param <M> the type of a move, which belongs to a package that depends on this one
 */
public interface Pawn<M> {
    /** What a hero extends, so as to hand its pawn to {@link #of} with no public member. */
    class Owner<M> {
        private final Pawn<M> pawn;

        protected Owner(Pawn<M> pawn) {
            this.pawn = pawn;
        }
    }

    static <M> Pawn<M> of(Owner<M> hero) {
        return hero.pawn;
    }

    State state();

    /** The move that an action is, when it is made in this place. */
    M move(int place, Action action);

    /** The action that a move is, legal now or not; null if no such passage, loot, lock or lever is here. */
    @Nullable
    Action action(M move);
}
