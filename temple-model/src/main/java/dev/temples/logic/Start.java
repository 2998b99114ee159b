package dev.temples.logic;

import org.jspecify.annotations.Nullable;

/** How a play begins, and begins again. */
public final class Start {
    public final int place;
    /** Pickups of which any part may have been taken before the play begins. They have no places and no effects. */
    public final int[] optional;
    /** What happens as the play begins, with every switch in state 0. */
    public final Effect[] effects;
    /** What happens when the hero goes back to the place, as they may from anywhere; null if they may not. */
    public final Effect @Nullable [] restart;

    public Start(int place, int[] optional, Effect[] effects, Effect @Nullable [] restart) {
        this.place = place;
        this.optional = optional;
        this.effects = effects;
        this.restart = restart;
    }
}
