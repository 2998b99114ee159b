package dev.temples.solve.deadend;

import static dev.temples.solve.regions.RegionProblem.NONE;

import dev.temples.internal.Graphs;
import dev.temples.solve.regions.RegionFinder;
import dev.temples.solve.regions.RegionProblem;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.UnionFind;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneShortcut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a set of zones in which the counts of a dead end could balance.
 *
 * <p>Where the hero has run out of a spent item, those found in the set, with those carried in, are no more than the
 * locks that can be opened in it without leading out. Where the hero lacks a count of a kept item, the set holds fewer.
 * An edge that is surely passable cannot lead out of the set, and one that is undecided may be passed or not, as suits.
 * None of this depends on the order of play.
 */
final class KeyBalance {
    /** Enough for any block that a floor can hold. Beyond it, the search of plays is the better use of the budget. */
    private static final long ALLOWANCE = 20_000_000;

    private final DeadEndCase known;
    private final DeadEndSite site;
    private final ZoneGraph graph;
    private final int[] zones;
    /** By position in {@link #zones}. */
    private final int[] nodeOf;

    private final Measures measures;
    private final RegionProblem problem;
    /** The nodes in use. After those of the zones come some that stand for a shared stash or a wide lock. */
    private int nodes;

    private boolean gaveUp;

    KeyBalance(DeadEndCase known) {
        this.known = known;
        site = known.site;
        graph = site.graph;
        site.findImpliedFacts();
        zones = Graphs.members(known.possible);
        nodeOf = mergeZones();
        nodes = Graphs.count(nodeOf);
        measures = new Measures(known, zones);
        problem = new RegionProblem(nodes + mostExtraNodes(), measures.limits.length);
        for (Stash stash : measures.stashes) {
            measures.charge(stash, problem.cost, stash.isShared() ? nodeOfCopies(stash) : node(stash.zone));
        }
        connect();
    }

    /** Zones that balance; null if none do. */
    @Nullable
    BitSet region(long allowance) {
        RegionFinder regions = new RegionFinder(problem, node(site.root), measures.limits, site.search.budget);
        BitSet found = regions.find(Math.min(allowance, ALLOWANCE));
        gaveUp = regions.gaveUp();
        if (regions.foldedLeaves()) {
            site.search.fire(ZoneShortcut.LEAF_FOLDING);
        }
        if (found == null) {
            return null;
        }
        BitSet region = new BitSet();
        for (int i = 0; i < zones.length; i++) {
            region.set(zones[i], found.get(nodeOf[i]));
        }
        return region;
    }

    /** Whether the region was only guessed at. */
    boolean gaveUp() {
        return gaveUp;
    }

    private int mostExtraNodes() {
        int count = 0;
        for (Stash stash : measures.stashes) {
            count += stash.isShared() ? 1 : 0;
        }
        for (int i = 0; i < zones.length && graph.hasWideLocks(); i++) {
            for (Edge edge : graph.exits[zones[i]]) {
                count += site.isShut(edge) && graph.isWide(edge.lock) ? 2 : 0;
            }
        }
        return count;
    }

    /** A node that any copy's zone forces into the set, so that the stash counts once. */
    private int nodeOfCopies(Stash stash) {
        site.search.fire(ZoneShortcut.SHARED_STASH);
        for (Stash copy : stash.copies) {
            if (known.possible.get(copy.zone)) {
                problem.connect(node(copy.zone), nodes, true, NONE);
            }
        }
        return nodes++;
    }

    /** Zones that surely passable edges join both ways are in or out together, so they are one node. */
    private int[] mergeZones() {
        UnionFind groups = new UnionFind(zones.length);
        for (int i = 0; i < zones.length; i++) {
            site.search.budget.spend(4 + 4L * graph.exits[zones[i]].length);
            for (Edge edge : graph.exits[zones[i]]) {
                if (known.possible.get(edge.to) && known.tiesItsEnds(edge)) {
                    groups.join(i, Arrays.binarySearch(zones, edge.to));
                }
            }
        }
        int[] numbers = new int[zones.length];
        for (int i = 0, count = 0; i < zones.length; i++) {
            numbers[i] = groups.leader(i) == i ? count++ : numbers[groups.leader(i)];
        }
        return numbers;
    }

    private void connect() {
        BitSet credited = new BitSet();
        List<Edge> saving = new ArrayList<>();
        for (int i = 0; i < zones.length; i++) {
            if (known.sure.get(zones[i])) {
                problem.required.set(nodeOf[i]);
            }
            for (Edge edge : graph.exits[zones[i]]) {
                saving.clear();
                if (site.isShut(edge) && measures.ofSpentItem[edge.cost] != NONE && !credited.get(edge.lock)) {
                    credited.set(edge.lock);
                    credit(edge.lock, measures.ofSpentItem[edge.cost], saving);
                }
                for (Edge other : saving) {
                    problem.connect(node(other.from), node(other.to), false, measures.ofSpentItem[edge.cost]);
                }
                if (!known.possible.get(edge.to)) {
                    if (known.isSurelyPassable(edge)) {
                        problem.forbidden.set(nodeOf[i]);
                    }
                } else if (!saving.contains(edge) && isAnArc(edge)) {
                    problem.connect(nodeOf[i], node(edge.to), known.isSurelyPassable(edge), NONE);
                }
            }
        }
    }

    /** An edge that only leads back brings no zone into the set, so it matters only where it is forced. */
    private boolean isAnArc(Edge edge) {
        return edge.need.mayHoldWithout(known.assumed.missing)
                && (!site.at.onlyLeadsBack(edge) || known.isSurelyPassable(edge));
    }

    /**
     * Counts the item that a lock can eat. Opening it from an edge whose need holds brings both ends into the set;
     * from any other, only the start. A set may be credited more than once, never less.
     */
    private void credit(int lock, int measure, List<Edge> saving) {
        List<Integer> alone = new ArrayList<>();
        for (Edge edge : graph.edgesOfLock[lock]) {
            if (known.possible.get(edge.from) && !known.isMet(edge) && !alone.contains(node(edge.from))) {
                alone.add(node(edge.from));
            }
        }
        for (Edge edge : graph.edgesOfLock[lock]) {
            if (known.possible.get(edge.from)
                    && known.possible.get(edge.to)
                    && !alone.contains(node(edge.from))
                    && !alone.contains(node(edge.to))
                    && !joinsTheSame(edge, saving)) {
                saving.add(edge);
            }
        }
        boolean oneEnd = saving.size() > 1;
        for (Edge edge : saving) {
            oneEnd &= node(edge.to) == node(saving.get(0).to);
        }
        if (oneEnd) {
            alone.add(node(saving.get(0).to));
            saving.clear();
        }
        if (graph.isWide(lock) && alone.size() + saving.size() > 1) {
            creditOnce(measure, alone, saving);
            saving.clear();
            return;
        }
        for (int node : alone) {
            problem.cost[measure][node]--;
        }
    }

    /** One node holds the credit. A pair of ends leads to it by a node of their own, which forces both. */
    private void creditOnce(int measure, List<Integer> alone, List<Edge> pairs) {
        site.search.fire(ZoneShortcut.WIDE_LOCK);
        int credit = nodes++;
        problem.cost[measure][credit]--;
        for (int node : alone) {
            problem.connect(node, credit, false, NONE);
        }
        for (Edge edge : pairs) {
            int both = nodes++;
            problem.connect(node(edge.from), both, false, NONE);
            problem.connect(both, node(edge.from), true, NONE);
            problem.connect(both, node(edge.to), true, NONE);
            problem.connect(both, credit, false, NONE);
        }
    }

    private boolean joinsTheSame(Edge edge, List<Edge> others) {
        for (Edge other : others) {
            if ((node(other.from) == node(edge.from) && node(other.to) == node(edge.to))
                    || (node(other.from) == node(edge.to) && node(other.to) == node(edge.from))) {
                return true;
            }
        }
        return false;
    }

    private int node(int zone) {
        return nodeOf[Arrays.binarySearch(zones, zone)];
    }
}
