package dev.temples.solve.deadend;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.ReachBound;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether some play could end in exactly one set of zones. Counting alone lets a key pay for the lock in front of
 * it, and lets the hero reach a dead end's entry by way of the dead end.
 *
 * <p>Such a play has two parts. Up to the entry it keeps out of the set and gains nothing that its hero lacks in the end.
 * From there on it keeps inside and visits all of it. A {@link ReachBound} for each part errs towards a play.
 */
final class PlayCheck {
    private final DeadEndCase known;
    private final DeadEndSite site;
    private final Assumptions assumed;
    private final ZoneGraph graph;
    private final ZoneState at;

    PlayCheck(DeadEndCase known) {
        this.known = known;
        site = known.site;
        assumed = known.assumed;
        graph = site.graph;
        at = site.at;
    }

    /**
     * A hero at the root with all that any play could bring there without entering these zones earlier; null if no play
     * gets there so. Then none does for a larger set either.
     */
    @Nullable
    ZoneState arrival(BitSet zones) {
        ZoneState best = new ZoneState(at);
        Edge entry = site.entry;
        if (entry == null) {
            return best;
        }
        ReachBound before = new ReachBound(at, at.facts, zones, assumed.missing, site.search.budget);
        if (!before.mayEnterBy(entry)) {
            return null;
        }
        best.zone = site.root;
        best.facts.or(before.facts);
        System.arraycopy(before.stock, 0, best.stock, 0, best.stock.length);
        for (int zone : Graphs.members(before.zones)) {
            for (Edge edge : graph.exits[zone]) {
                if (at.isShut(edge)) {
                    best.opened.set(edge.lock);
                }
            }
        }
        return best;
    }

    /** Whether a hero who arrives with at most this could visit all of the zones, and be stuck there as assumed. */
    boolean mayEndIn(BitSet region, ZoneState arrival) {
        int[] most = mostCarried(region);
        for (int item : Graphs.members(assumed.exhausted)) {
            if (most[item] < site.carried[item]) {
                return false;
            }
            arrival.stock[item] = Math.min(arrival.stock[item], most[item]);
        }
        BitSet elsewhere = (BitSet) region.clone();
        elsewhere.flip(0, graph.zones);
        ReachBound after = new ReachBound(arrival, at.facts, elsewhere, assumed.missing, site.search.budget);
        BitSet unfound = (BitSet) assumed.held.clone();
        unfound.andNot(after.facts);
        return unfound.isEmpty() && after.zones.equals(region) && allLeadToRoot(region, after.facts);
    }

    /** By spent item, the most that a hero can bring and yet have none left: the locks that can be opened, less finds. */
    private int[] mostCarried(BitSet region) {
        int[] most = new int[graph.spentItems];
        BitSet locks = new BitSet();
        BitSet stayShut = new BitSet();
        BitSet counted = new BitSet();
        for (int zone : Graphs.members(region)) {
            site.search.budget.spend(1 + graph.exits[zone].length);
            for (Edge edge : graph.exits[zone]) {
                if (site.isShut(edge)) {
                    (!region.get(edge.to) && known.isMet(edge) ? stayShut : locks).set(edge.lock);
                }
            }
            for (Stash stash : graph.stashesIn[zone]) {
                if (!counted.get(stash.index) && site.isFoundInside(stash)) {
                    counted.set(stash.index);
                    for (int item = 0; item < most.length; item++) {
                        most[item] -= stash.gain[item];
                    }
                }
            }
        }
        locks.andNot(stayShut);
        for (int lock : Graphs.members(locks)) {
            most[graph.edgesOfLock[lock][0].cost]++;
        }
        return most;
    }

    private boolean allLeadToRoot(BitSet region, BitSet facts) {
        BreadthFirst walk = site.search.walk.clear().start(site.root);
        while (walk.hasNext()) {
            for (Edge edge : graph.entries[walk.next()]) {
                if (region.get(edge.from) && edge.need.holds(facts)) {
                    walk.reach(edge.from);
                }
            }
        }
        return walk.count() == region.cardinality();
    }
}
