package dev.temples.solve.deadend;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneReach;
import dev.temples.solve.zones.ZoneShortcut;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether some play could end in exactly one set of zones. Counting alone lets a key pay for the lock in front of
 * it, and lets the hero reach a dead end's entry by way of the dead end.
 *
 * <p>Such a play has two parts. Up to the entry it keeps out of the set and gains nothing that its hero lacks in the end.
 * From there on it keeps inside and visits all of it. A {@link ZoneReach} for each part errs towards a play.
 */
final class PlayCheck {
    /** Stashes that every such play takes before the entry, in a possible order. Only a close look fills it in. */
    final List<Stash> vital = new ArrayList<>();

    private final DeadEndCase known;
    private final DeadEndSite site;
    private final Assumptions assumed;
    private final ZoneGraph graph;
    private final ZoneState at;
    private final BitSet region;

    /** The locks that lead out of the set, and so are shut in the end. */
    private final BitSet stayShut = new BitSet();
    /** By spent item, the most that a hero can bring and yet have none left: the locks that can be opened, less finds. */
    private final int[] mostCarried;

    PlayCheck(DeadEndCase known, BitSet region) {
        this.known = known;
        this.region = region;
        site = known.site;
        assumed = known.assumed;
        graph = site.graph;
        at = site.at;
        mostCarried = mostCarried();
    }

    /** False if no play gets to the entry without entering the set earlier. Then none does for a larger set either. */
    boolean mayApproach() {
        return site.entry == null || approach(site.entry, at, region) != null;
    }

    /** False only if no play ends in the set as assumed. Looking closely costs a few passes for each item. */
    boolean mayEndThere(boolean closely) {
        Edge entry = site.entry;
        ZoneReach before = entry == null ? null : approach(entry, at, region);
        if (entry != null && before == null) {
            return refuse(ZoneShortcut.NO_APPROACH);
        }
        if (carriesTooMany(site.carried) || !mayVisitAll(before)) {
            return refuse(ZoneShortcut.NO_ORDER);
        }
        if (!closely || entry == null || before == null) {
            return true;
        }
        BitSet facts = new BitSet();
        for (Stash stash : before.stashes) {
            if (isVital(stash, entry)) {
                vital.add(stash);
                stash.addOwnFactsTo(facts);
            }
        }
        if (carriesTooMany(leastCarried(before))) {
            return refuse(ZoneShortcut.FORCED_CARRYING);
        }
        return ApproachSearch.mayArrive(site, entry, before, facts) || refuse(ZoneShortcut.NO_APPROACH);
    }

    private boolean refuse(ZoneShortcut reason) {
        site.search.fire(reason);
        return false;
    }

    private @Nullable ZoneReach approach(Edge entry, ZoneState from, BitSet avoided) {
        ZoneReach before = new ZoneReach(from, at.facts, avoided, assumed.missing, site.search.budget);
        return before.mayEnterBy(entry) ? before : null;
    }

    /** Whether the bounds allow no such play that leaves the stash alone until the entry. */
    private boolean isVital(Stash stash, Edge entry) {
        if (stash.grants.length == 0 && !stash.automatic && stash.spentItems() == 1) {
            return false;
        }
        ZoneState without = new ZoneState(at);
        without.taken.set(stash.index);
        BitSet avoided = (BitSet) region.clone();
        for (Stash copy : stash.copies) {
            if (copy.automatic && at.gainsAt(copy.zone)) {
                avoided.set(copy.zone);
            }
        }
        ZoneReach before = approach(entry, without, avoided);
        return before == null || !mayVisitAll(before);
    }

    /** What is in hand and what comes with the vital stashes, less one for each lock that may be opened on the way. */
    private int[] leastCarried(ZoneReach before) {
        int[] least = at.stock.clone();
        for (Stash stash : vital) {
            stash.addGainTo(least);
        }
        BitSet locks = shutLocksAt(before.zones);
        locks.andNot(stayShut);
        for (int lock : Graphs.members(locks)) {
            least[graph.edgesOfLock[lock][0].cost]--;
        }
        return least;
    }

    private boolean carriesTooMany(int[] carried) {
        for (int item : Graphs.members(assumed.exhausted)) {
            if (carried[item] > mostCarried[item]) {
                return true;
            }
        }
        return false;
    }

    /** Starts from a hero at the root with all that the part before could bring, or who is there now if there is none. */
    private boolean mayVisitAll(@Nullable ZoneReach before) {
        ZoneState best = new ZoneState(at);
        if (before != null) {
            best.zone = site.root;
            best.facts.or(before.facts);
            best.opened.or(shutLocksAt(before.zones));
            System.arraycopy(before.stock, 0, best.stock, 0, best.stock.length);
        }
        for (int item : Graphs.members(assumed.exhausted)) {
            best.stock[item] = Math.min(best.stock[item], mostCarried[item]);
        }
        BitSet elsewhere = (BitSet) region.clone();
        elsewhere.flip(0, graph.zones);
        ZoneReach after = new ZoneReach(best, at.facts, elsewhere, assumed.missing, site.search.budget);
        BitSet unfound = (BitSet) assumed.held.clone();
        unfound.andNot(after.facts);
        return unfound.isEmpty() && after.zones.equals(region) && allLeadToRoot(after.facts);
    }

    private BitSet shutLocksAt(BitSet zones) {
        BitSet locks = new BitSet();
        for (int zone : Graphs.members(zones)) {
            for (Edge edge : graph.exits[zone]) {
                if (at.isShut(edge)) {
                    locks.set(edge.lock);
                }
            }
        }
        return locks;
    }

    private int[] mostCarried() {
        int[] most = new int[graph.spentItems];
        BitSet locks = new BitSet();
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
                    for (int item : stash.kinds) {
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

    private boolean allLeadToRoot(BitSet facts) {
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
