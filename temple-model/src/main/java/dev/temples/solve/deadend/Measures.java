package dev.temples.solve.deadend;

import static dev.temples.solve.regions.RegionProblem.NONE;

import dev.temples.internal.Graphs;
import dev.temples.solve.zones.Grant;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The counts that a dead end must keep low in one case: each spent item that its hero has run out of, and each kept item
 * of which the hero lacks some number. A count that no set of zones could exceed is left out.
 */
final class Measures {
    /** The stashes still lying in the possible zones, each once however many copies it has. */
    final List<Stash> stashes = new ArrayList<>();
    /** By spent item, its measure or a negative number. */
    final int[] ofSpentItem;

    final long[] limits;

    private final DeadEndSite site;
    /** By the first fact of a kept item. */
    private final int[] ofKeptItem;

    Measures(DeadEndCase known, int[] zones) {
        site = known.site;
        ZoneGraph graph = site.graph;
        int[] spent = site.carried.clone();
        int[] kept = new int[graph.facts];
        BitSet listed = (BitSet) site.at.taken.clone();
        for (int zone : zones) {
            for (Stash stash : graph.stashesIn[zone]) {
                if (!listed.get(stash.index)) {
                    listed.set(stash.index);
                    add(stash, spent, kept);
                }
            }
        }
        ofSpentItem = new int[spent.length];
        ofKeptItem = new int[kept.length];
        Arrays.fill(ofSpentItem, NONE);
        Arrays.fill(ofKeptItem, NONE);
        long[] most = new long[spent.length + kept.length];
        int count = 0;
        for (int item : Graphs.members(known.assumed.exhausted)) {
            if (spent[item] > 0) {
                ofSpentItem[item] = count;
                most[count++] = -site.carried[item];
            }
        }
        BitSet missing = known.assumed.missing;
        for (int fact = missing.nextSetBit(0); fact >= 0; fact = missing.nextSetBit(graph.endFact[fact])) {
            int first = graph.firstFact[fact];
            int room = fact - site.at.facts.nextClearBit(first);
            if (kept[first] > room) {
                ofKeptItem[first] = count;
                most[count++] = room;
            }
        }
        limits = Arrays.copyOf(most, count);
        site.search.budget.spend(zones.length / 2 + most.length / 16);
    }

    private void add(Stash stash, int[] spent, int[] kept) {
        stashes.add(stash);
        if (site.isFoundInside(stash)) {
            stash.addGainTo(spent);
        }
        for (Grant grant : stash.grants) {
            kept[grant.first()] += grant.count();
        }
    }

    /** Adds what a stash gives to the cost of a node. */
    void charge(Stash stash, long[][] cost, int node) {
        for (int item : stash.kinds) {
            if (ofSpentItem[item] != NONE && site.isFoundInside(stash)) {
                cost[ofSpentItem[item]][node] += stash.gain[item];
            }
        }
        for (Grant grant : stash.grants) {
            if (ofKeptItem[grant.first()] != NONE) {
                cost[ofKeptItem[grant.first()]][node] += grant.count();
            }
        }
    }
}
