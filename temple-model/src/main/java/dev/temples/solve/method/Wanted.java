package dev.temples.solve.method;

import dev.temples.logic.State;

/**
 * Pickups that a {@link Question} asks about in place of a win: a play "wins" once it has taken them all, and is lost
 * once it cannot, unless it is closing by then. A real win still ends it.
 */
public final class Wanted {
    public final int[] pickups;
    /** Whether having them counts only in a play that is not closing. */
    public final boolean beforeClosing;

    public Wanted(int[] pickups, boolean beforeClosing) {
        this.pickups = pickups;
        this.beforeClosing = beforeClosing;
    }

    public boolean isReached(State state) {
        for (int pickup : pickups) {
            if (!state.isTaken(pickup)) {
                return false;
            }
        }
        return !beforeClosing || !state.isClosing();
    }
}
