package dev.temples.solve.deadend;

import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Stash;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dead end that {@link DeadEndBound} could not rule out. It may not be real.
 *
 * @param entry the edge by which the hero would enter it for good; null if it holds the home
 * @param zones the zones that it would hold
 * @param missing the facts that the hero would lack
 * @param exhausted the spent items that the hero would have run out of
 * @param vital stashes that the hero would have taken before the entry
 */
record DeadEndCandidate(@Nullable Edge entry, BitSet zones, BitSet missing, BitSet exhausted, List<Stash> vital) {}
