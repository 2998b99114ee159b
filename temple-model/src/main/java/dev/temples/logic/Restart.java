package dev.temples.logic;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One outcome of restarting: a jump from any of some places. A checkpoint is a switch that entering sets and {@link
 * #needs} tests.
 */
public final class Restart {
    /** The {@link #to} of a restart that leaves the hero in place. */
    public static final int STAY = -1;

    /** The places from which it is made; null for all. */
    public final @Nullable BitSet from;

    public final Requirement needs;
    /** A place, or {@link #STAY}. */
    public final int to;
    /** What happens, in order. */
    public final Effect[] effects;

    public Restart(@Nullable BitSet from, Requirement needs, int to, Effect[] effects) {
        this.from = from;
        this.needs = needs;
        this.to = to;
        this.effects = effects;
    }

    public boolean isMadeFrom(int place) {
        return from == null || from.get(place);
    }

    /** Where it leaves a hero who makes it in this place. */
    public int placeAfter(int place) {
        return to == STAY ? place : to;
    }
}
