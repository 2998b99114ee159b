package dev.temples.solve.zones;

import java.util.BitSet;

/**
 * Some of one kept item. The item's facts are consecutive bits, for "at least one", "at least two" and so on, up to the
 * most that any need asks for.
 *
 * @param first the fact "at least one"
 * @param end the bit after the item's last fact
 * @param count how many are given
 */
public record Grant(int first, int end, int count) {
    /** The bit after the last fact of this item that a hero with these facts would hold after the grant. */
    int endAfter(BitSet held) {
        return (int) Math.min(end, (long) held.nextClearBit(first) + count);
    }

    public void addTo(BitSet held) {
        held.set(first, endAfter(held));
    }
}
