package dev.temples.solve.zones;

import dev.temples.internal.Graphs;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A key under which states with the same future are one. It leaves out what lies behind a point of no return and what a
 * {@link Surplus} makes moot.
 */
public final class StateKey {
    private final long[] words;

    public StateKey(ZoneSearch search, Explorer explorer) {
        ZoneState at = explorer.at;
        ZoneGraph graph = search.graph;
        BitSet surplus = search.surplus.of(at);
        BitSet bits = search.surplus.shutAhead(at);
        for (int lock = bits.nextSetBit(0); lock >= 0 && !surplus.isEmpty(); lock = bits.nextSetBit(lock + 1)) {
            bits.set(lock, !surplus.get(graph.edgesOfLock[lock][0].cost));
        }
        BitSet ahead = search.surplus.ahead(at.zone).stashes();
        for (Stash stash : graph.stashes) {
            if (ahead.get(stash.index) && !at.taken.get(stash.index) && Surplus.isWorthTaking(stash, at, surplus)) {
                bits.set(graph.locks + stash.index);
            }
        }
        int offset = graph.locks + graph.stashes.size();
        for (int fact : Graphs.members(at.facts)) {
            bits.set(offset + fact);
        }
        for (int zone : explorer.homeZones()) {
            bits.set(offset + graph.facts + zone);
        }
        long[] packed = bits.toLongArray();
        words = Arrays.copyOf(packed, packed.length + graph.spentItems);
        for (int item = 0; item < graph.spentItems; item++) {
            words[packed.length + item] = surplus.get(item) ? ZoneGraph.NONE : at.stock[item];
        }
        search.budget.spend(graph.stashes.size() + 2L * packed.length + graph.spentItems);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateKey that && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (long word : words) {
            hash = Long.rotateLeft((hash + word) * 0x9E3779B97F4A7C15L, 31);
        }
        return Long.hashCode(hash);
    }
}
