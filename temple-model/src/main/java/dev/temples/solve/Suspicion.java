package dev.temples.solve;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A dead end that {@link TrapBound} could not rule out. It may not be real.
 *
 * @param entry the edge by which the hero would enter it for good; null if it holds the home
 * @param zones the zones that it would hold
 * @param missing the items and badges that the hero would lack
 * @param spent a bit for each opener that the hero would have run out of
 */
record Suspicion(@Nullable Edge entry, BitSet zones, BitSet missing, int spent) {
    boolean runsOutOf(int opener) {
        return Ledger.has(spent, opener);
    }
}
