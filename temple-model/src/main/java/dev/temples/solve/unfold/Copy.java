package dev.temples.solve.unfold;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A region under one setting of the switches that matter there. It is a place of the unfolded graph. */
final class Copy {
    final int region;
    /** The states of the switches that matter in the region, in their order. */
    final int[] states;
    /** The pickups that are gone, among those that set a switch that matters. */
    final BitSet sprung;

    Copy(int region, int[] states, BitSet sprung) {
        this.region = region;
        this.states = states;
        this.sprung = sprung;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Copy that
                && region == that.region
                && Arrays.equals(states, that.states)
                && sprung.equals(that.sprung);
    }

    @Override
    public int hashCode() {
        return (Arrays.hashCode(states) * 31 + sprung.hashCode()) * 1_000_003 + region;
    }
}
