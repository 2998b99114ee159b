package dev.temples.solve.deadend;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneShortcut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Works out what follows from some {@link Assumptions}: the zones that a dead end must hold, and those that it may.
 *
 * <p>A dead end holds the end of every edge that its hero can pass, and the hero has taken all that lies in it. So the
 * facts that its sure zones give are held, which opens more edges, and so on. Likewise, once those zones give as many of
 * a spent item as there are locks to take it, the hero cannot run out with a lock still shut. Neither needs a case of
 * its own, so a chain of kept items, or of keys that each have one lock, is settled in one pass.
 */
final class DeadEndCase {
    final DeadEndSite site;
    final Assumptions assumed;
    final BitSet sure = new BitSet();
    /** The sure zones, and all others that the root may lead to. */
    final BitSet possible = new BitSet();

    /** Whether edges that are surely passable lead from the root to every sure zone. */
    boolean sureZonesHangTogether = true;

    private final ZoneGraph graph;
    private final BitSet taken;
    /** The facts held now and those that the sure zones give. */
    private final BitSet found;

    private final int[] supplies;
    private final List<Edge> waiting = new ArrayList<>();
    private final List<Need> goals = new ArrayList<>();

    DeadEndCase(DeadEndSite site, Assumptions assumed) {
        this.site = site;
        this.assumed = assumed;
        graph = site.graph;
        taken = (BitSet) site.at.taken.clone();
        found = (BitSet) site.at.facts.clone();
        supplies = site.carried.clone();
    }

    /** Adds to the assumptions what follows from them. False if no dead end fits them. */
    boolean settle() {
        BitSet required = requiredZones();
        if (!addSure(site.root) || !closeUp()) {
            return false;
        }
        for (int zone : Graphs.members(required)) {
            if (!sure.get(zone)) {
                sureZonesHangTogether = false;
                if (!addSure(zone)) {
                    return false;
                }
            }
        }
        if (!closeUp()) {
            return false;
        }
        findPossible();
        BitSet cutOff = (BitSet) sure.clone();
        cutOff.andNot(possible);
        return cutOff.isEmpty() && !assumed.held.intersects(assumed.missing);
    }

    /** Whether the edge's lock, if it has one, is open in the end. */
    boolean isOpen(Edge edge) {
        return !site.isShut(edge) || assumed.sufficient.get(edge.cost);
    }

    boolean isSurelyPassable(Edge edge) {
        return isOpen(edge) && isMet(edge);
    }

    /** Whether the edge's need holds in the end, given that the dead end holds its start. */
    boolean isMet(Edge edge) {
        return isMetIn(edge.from, edge.need);
    }

    /** Whether a dead end that holds either end of the edge holds both. A lever on one side shows only one way. */
    boolean tiesItsEnds(Edge edge) {
        return edge.twoWay && isSurelyPassable(edge) && isMetIn(edge.to, edge.need);
    }

    private boolean isMetIn(int zone, Need need) {
        if (need.holds(assumed.held)) {
            return true;
        }
        if (!site.isImplied(need, zone)) {
            return false;
        }
        site.search.fire(ZoneShortcut.IMPLIED_FACTS);
        return true;
    }

    /** An item whose one source lies behind the root was found after the hero came in for good, and so inside. */
    private BitSet requiredZones() {
        BitSet zones = (BitSet) assumed.inside.clone();
        BitSet held = assumed.held;
        for (int fact = held.nextSetBit(0); fact >= 0; fact = held.nextSetBit(fact + 1)) {
            int source = graph.onlySource[fact];
            if (source != NONE && !site.at.facts.get(fact) && site.isBehindRoot(source)) {
                zones.set(source);
            }
        }
        return zones;
    }

    /** Adds a zone and all that surely passable edges lead to. False if one of them cannot be in a dead end. */
    private boolean addSure(int first) {
        BreadthFirst walk = site.search.walk.clear().start(first);
        sure.set(first);
        while (walk.hasNext()) {
            int zone = walk.next();
            if (!site.mayHold(zone) || assumed.outside.get(zone)) {
                return false;
            }
            takeAllIn(zone);
            Need goal = graph.goal[zone];
            if (goal != null) {
                goals.add(goal);
            }
            site.search.budget.spend(1 + graph.exits[zone].length);
            for (Edge edge : graph.exits[zone]) {
                if (sure.get(edge.to)) {
                    continue;
                }
                if (isSurelyPassable(edge)) {
                    sure.set(edge.to);
                    walk.reach(edge.to);
                } else {
                    waiting.add(edge);
                }
            }
        }
        return true;
    }

    private void takeAllIn(int zone) {
        for (Stash stash : graph.stashesIn[zone]) {
            if (!taken.get(stash.index)) {
                taken.set(stash.index);
                stash.addFactsTo(found);
                if (site.isFoundInside(stash)) {
                    stash.addGainTo(supplies);
                }
            }
        }
    }

    private boolean closeUp() {
        for (boolean grew = true; grew; ) {
            if (!learn()) {
                return false;
            }
            grew = false;
            List<Edge> edges = new ArrayList<>(waiting);
            waiting.clear();
            site.search.budget.spend(1 + edges.size() / 2);
            for (Edge edge : edges) {
                if (sure.get(edge.to)) {
                    continue;
                }
                if (!isSurelyPassable(edge)) {
                    waiting.add(edge);
                } else if (addSure(edge.to)) {
                    site.search.fire(ZoneShortcut.FORCED_GAIN);
                    grew = true;
                } else {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean learn() {
        assumed.held.or(found);
        int[] locks = site.shutLocks();
        site.search.budget.spend(locks.length / 8);
        for (int item = 0; item < locks.length; item++) {
            if (supplies[item] >= locks[item]) {
                assumed.sufficient.set(item);
            }
        }
        for (Need goal : goals) {
            if (goal.holds(assumed.held)) {
                return false;
            }
        }
        return !assumed.held.intersects(assumed.missing) && !assumed.sufficient.intersects(assumed.exhausted);
    }

    /**
     * Follows each edge whose need and lock could be met with what may have been brought and what is found on the way.
     * The facts that are not found like that are missing.
     */
    private void findPossible() {
        BitSet facts = (BitSet) site.mostFactsBrought().clone();
        BitSet payable = new BitSet();
        for (int item = 0; item < supplies.length; item++) {
            payable.set(item, site.entry != null || site.at.stock[item] > 0);
        }
        BreadthFirst walk = site.search.walk.clear().start(site.root);
        List<Edge> barred = new ArrayList<>();
        while (walk.hasNext()) {
            while (walk.hasNext()) {
                int zone = walk.next();
                if (sure.get(zone) || fits(zone)) {
                    possible.set(zone);
                    addFinds(zone, facts, payable);
                    follow(Arrays.asList(graph.exits[zone]), facts, payable, barred);
                }
            }
            List<Edge> again = new ArrayList<>(barred);
            barred.clear();
            follow(again, facts, payable, barred);
        }
        facts.flip(0, graph.facts);
        assumed.missing.or(facts);
    }

    private void addFinds(int zone, BitSet facts, BitSet payable) {
        for (Stash stash : graph.stashesIn[zone]) {
            if (!site.at.taken.get(stash.index)) {
                stash.addFactsTo(facts);
                for (int item : stash.kinds) {
                    payable.set(item);
                }
            }
        }
    }

    private void follow(List<Edge> edges, BitSet facts, BitSet payable, List<Edge> barred) {
        BreadthFirst walk = site.search.walk;
        site.search.budget.spend(1 + edges.size());
        for (Edge edge : edges) {
            if (walk.has(edge.to) || !edge.need.mayHoldWithout(assumed.missing)) {
                continue;
            }
            if (edge.need.holds(facts) && (!site.isShut(edge) || payable.get(edge.cost))) {
                walk.start(edge.to);
            } else {
                barred.add(edge);
            }
        }
    }

    /** A dead end cannot hold a zone that wins, or that with the sure zones gives what its hero lacks. */
    private boolean fits(int zone) {
        Need goal = graph.goal[zone];
        if (!site.mayHold(zone) || assumed.outside.get(zone) || (goal != null && goal.holds(assumed.held))) {
            return false;
        }
        for (Stash stash : graph.stashesIn[zone]) {
            if (taken.get(stash.index)) {
                continue;
            }
            if (stash.givesAny(assumed.missing, found)) {
                return false;
            }
            for (int item : stash.kinds) {
                if (assumed.exhausted.get(item)
                        && supplies[item] + stash.gain[item] >= site.shutLocks()[item]
                        && site.isFoundInside(stash)) {
                    return false;
                }
            }
        }
        return true;
    }
}
