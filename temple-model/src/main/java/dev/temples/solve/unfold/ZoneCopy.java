package dev.temples.solve.unfold;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A zone under one setting of the switches that matter there. It is a place of the unfolded graph. */
final class ZoneCopy {
    final int zone;
    /** The states of the switches that matter in the zone, in their order. */
    final int[] states;
    /** The pickups that are gone, among those that set a switch that matters. */
    final BitSet sprung;

    ZoneCopy(int zone, int[] states, BitSet sprung) {
        this.zone = zone;
        this.states = states;
        this.sprung = sprung;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ZoneCopy that
                && zone == that.zone
                && Arrays.equals(states, that.states)
                && sprung.equals(that.sprung);
    }

    @Override
    public int hashCode() {
        return (Arrays.hashCode(states) * 31 + sprung.hashCode()) * 1_000_003 + zone;
    }
}
