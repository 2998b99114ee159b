package dev.temples.solve.win;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Dominators;
import dev.temples.internal.Graphs;
import dev.temples.solve.regions.RegionFinder;
import dev.temples.solve.regions.RegionProblem;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneReach;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneState;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Rules out a win without trying orders of play.
 *
 * <p>The zones that a winning play visits hang together, hold what it cannot do without, and hold at least as many of
 * each spent item as it spends beyond those in hand. It spends one on each zone that only shut locks of that item lead
 * into. If no set of zones balances like that, there is no win.
 */
final class WinBound {
    /** The bound is only a shortcut, so it may not cost much more than a few hundred passes over the graph. */
    private static final long ALLOWANCE_IN_PASSES = 500;

    private static final int UNSEEN = -2;

    private final ZoneSearch search;
    private final ZoneGraph graph;
    private final ZoneState at;
    private final ZoneReach reach;
    private final int[] zones;

    private WinBound(ZoneSearch search, ZoneState at, ZoneReach reach) {
        this.search = search;
        this.at = at;
        this.reach = reach;
        graph = search.graph;
        zones = Graphs.members(reach.zones);
    }

    static boolean mayWin(ZoneSearch search, ZoneState at) {
        ZoneReach reach = new ZoneReach(at, search.budget);
        return reach.mayWin() && new WinBound(search, at, reach).balances();
    }

    private boolean balances() {
        int[] entryCost = entryCosts();
        int[] entries = new int[graph.spentItems];
        for (int zone : zones) {
            if (entryCost[zone] >= 0) {
                entries[entryCost[zone]]++;
            }
        }
        BitSet scarce = new BitSet();
        for (int item = 0; item < entries.length; item++) {
            scarce.set(item, entries[item] > at.stock[item]);
        }
        int[] items = Graphs.members(scarce);
        RegionProblem problem = new RegionProblem(graph.zones, items.length);
        long[] limits = new long[items.length];
        for (int i = 0; i < items.length; i++) {
            limits[i] = at.stock[items[i]];
            for (int zone : zones) {
                problem.cost[i][zone] = (entryCost[zone] == items[i] ? 1L : 0L) - at.lyingIn(zone, items[i]);
            }
        }
        for (int zone : zones) {
            for (Edge edge : graph.exits[zone]) {
                if (reach.admits(edge) && !at.onlyLeadsBack(edge)) {
                    problem.connect(zone, edge.to, false, RegionProblem.NONE);
                }
            }
        }
        requireWhatIsVital(problem.required);
        search.budget.spend(6L * graph.size);
        return new RegionFinder(problem, at.zone, limits, search.budget).find(ALLOWANCE_IN_PASSES * graph.size) != null;
    }

    /** By zone, the spent item that every first way into it costs, or a negative number. */
    private int[] entryCosts() {
        int[] entryCost = new int[graph.zones];
        Arrays.fill(entryCost, UNSEEN);
        entryCost[at.zone] = NONE;
        // A way in from behind a zone is never the first.
        Dominators dominators = new Dominators(reach.successors(true), at.zone);
        for (int zone : zones) {
            for (Edge edge : graph.exits[zone]) {
                if (reach.admits(edge) && !at.onlyLeadsBack(edge) && !dominators.dominates(edge.to, zone)) {
                    // One payment for a wide lock may open several zones.
                    int cost = at.isShut(edge) && !graph.isWide(edge.lock) ? edge.cost : NONE;
                    entryCost[edge.to] = entryCost[edge.to] == UNSEEN || entryCost[edge.to] == cost ? cost : NONE;
                }
            }
        }
        return entryCost;
    }

    /** Requires the goal if only one can be met, and the one source of any item without which there is no win. */
    private void requireWhatIsVital(BitSet required) {
        BitSet goals = new BitSet();
        for (int zone : zones) {
            Need goal = graph.goal[zone];
            goals.set(zone, goal != null && goal.holds(reach.facts));
        }
        if (goals.cardinality() == 1) {
            required.or(goals);
        }
        // What goals ask for comes first, so that the ways to its sources count as vital too.
        for (int round = 0; round < 2; round++) {
            for (int first = 0; first < graph.facts; first = graph.endFact[first]) {
                int source = graph.onlySource[first];
                int lacking = at.facts.nextClearBit(first);
                if (source != NONE
                        && lacking < graph.endFact[first]
                        && graph.goalFacts.get(first, graph.endFact[first]).isEmpty() == (round == 1)
                        && reach.zones.get(source)
                        && !required.get(source)
                        && !mayWinWithout(lacking, required)) {
                    required.set(source);
                }
            }
        }
    }

    /** Whether a goal and the required zones are in reach with no more of this fact's item than is held. */
    private boolean mayWinWithout(int fact, BitSet required) {
        BitSet facts = (BitSet) reach.facts.clone();
        facts.clear(fact, graph.endFact[fact]);
        boolean wins = false;
        int unreached = required.cardinality();
        BreadthFirst walk = search.walk.clear().start(at.zone);
        while (walk.hasNext()) {
            int zone = walk.next();
            Need goal = graph.goal[zone];
            wins |= goal != null && goal.holds(facts);
            unreached -= required.get(zone) ? 1 : 0;
            search.budget.spend(1 + graph.exits[zone].length);
            for (Edge edge : graph.exits[zone]) {
                if (!walk.has(edge.to) && edge.need.holds(facts) && reach.admits(edge)) {
                    walk.reach(edge.to);
                }
            }
        }
        return wins && unreached == 0;
    }
}
