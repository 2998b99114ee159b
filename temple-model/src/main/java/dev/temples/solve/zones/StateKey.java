package dev.temples.solve.zones;

import dev.temples.internal.Graphs;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key under which states with the same future are one. It leaves out what lies behind a point of no return and what a
 * {@link Surplus} makes moot. Of the home's stashes and {@link IdleLock idle locks} it keeps how many there are of each
 * sort but not which, since the hero can use any of them now, to the same effect.
 */
public final class StateKey {
    private final int[] words;
    private final int hash;

    public StateKey(ZoneSearch search, Explorer explorer, List<IdleLock> idleLocks) {
        ZoneState at = explorer.at;
        ZoneGraph graph = search.graph;
        BitSet surplus = search.surplus.of(at);
        BitSet bits = search.surplus.shutAhead(at);
        for (int lock = bits.nextSetBit(0); lock >= 0 && !surplus.isEmpty(); lock = bits.nextSetBit(lock + 1)) {
            bits.set(lock, !surplus.get(graph.edgesOfLock[lock][0].cost));
        }
        int[] sortsAtHome = new int[idleLocks.size() + explorer.stashes().size()];
        int atHome = 0;
        for (IdleLock idle : idleLocks) {
            if (bits.get(idle.edge().lock)) {
                // Negative, to keep it apart from the sorts of stashes.
                sortsAtHome[atHome++] = ~idle.sort();
                bits.clear(idle.edge().lock);
            }
        }
        BitSet ahead = search.surplus.ahead(at.zone).stashes();
        for (Stash stash : graph.stashes) {
            if (ahead.get(stash.index) && !at.taken.get(stash.index) && Surplus.isWorthTaking(stash, at, surplus)) {
                if (explorer.isHome(stash.zone) && !stash.isShared()) {
                    sortsAtHome[atHome++] = stash.sort;
                } else {
                    bits.set(graph.locks + stash.index);
                }
            }
        }
        Arrays.sort(sortsAtHome, 0, atHome);
        int offset = graph.locks + graph.stashes.size();
        for (int fact : Graphs.members(at.facts)) {
            bits.set(offset + fact);
        }
        for (int zone : explorer.homeZones()) {
            bits.set(offset + graph.facts + zone);
        }
        long[] packed = bits.toLongArray();
        words = new int[graph.spentItems + 1 + atHome + 2 * packed.length];
        int next = 0;
        for (int item = 0; item < graph.spentItems; item++) {
            words[next++] = surplus.get(item) ? ZoneGraph.NONE : at.stock[item];
        }
        words[next++] = atHome;
        System.arraycopy(sortsAtHome, 0, words, next, atHome);
        next += atHome;
        for (long word : packed) {
            words[next++] = (int) word;
            words[next++] = (int) (word >>> Integer.SIZE);
        }
        hash = scatter(words);
        search.budget.spend(graph.stashes.size() + words.length);
    }

    private static int scatter(int[] words) {
        int hash = 0;
        for (int word : words) {
            hash = Integer.rotateLeft((hash + word) * 0x9E3779B9, 15);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateKey that && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
