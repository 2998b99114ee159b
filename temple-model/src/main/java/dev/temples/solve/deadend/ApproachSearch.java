package dev.temples.solve.deadend;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.Graphs;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.win.WinSearch;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneGraphBuilder;
import dev.temples.solve.zones.ZoneReach;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Asks whether a hero can pay for the whole way to a dead end's entry, which a {@link ZoneReach} does not: it lets two
 * paths use the same key. The question is put to {@link WinSearch}, on the part of the graph that comes before the
 * entry, with the entry as the only goal. Dropping the real goals, and making every stash optional, only adds plays.
 */
final class ApproachSearch {
    private static final long ALLOWANCE_IN_PASSES = 300;

    private ApproachSearch() {}

    /** False only if no play within the bound passes the entry with these facts. */
    static boolean mayArrive(DeadEndSite site, Edge entry, ZoneReach before, BitSet facts) {
        ZoneGraph part = partBefore(site, entry, before, facts);
        ZoneState start = new ZoneState(part, part.zoneOf[site.at.zone]);
        start.opened.or(site.at.opened);
        start.facts.or(site.at.facts);
        System.arraycopy(site.at.stock, 0, start.stock, 0, start.stock.length);
        Budget allowance = new Budget(ALLOWANCE_IN_PASSES * site.graph.size);
        boolean arrives;
        try {
            arrives = new WinSearch(new ZoneSearch(part, allowance, true), start.zone).winner(start) != null;
        } catch (Budget.Exhausted perhaps) {
            arrives = true;
        }
        site.search.budget.spend(10L * site.graph.size + allowance.spent());
        return arrives;
    }

    private static ZoneGraph partBefore(DeadEndSite site, Edge entry, ZoneReach before, BitSet facts) {
        ZoneGraph graph = site.graph;
        ZoneGraphBuilder part = new ZoneGraphBuilder(graph.zones, graph.locks, graph.spentItems);
        for (int first = 0; first < graph.facts; first = graph.endFact[first]) {
            part.keptItem(graph.endFact[first] - first);
        }
        for (int zone : Graphs.members(before.zones)) {
            for (Edge edge : graph.exits[zone]) {
                // Any other edge is kept as a means to open its lock.
                boolean passes = before.zones.get(edge.to) || edge.equals(entry);
                part.way(NONE, zone, passes ? edge.to : zone, edge.lock, edge.cost, passes ? edge.need : Need.NEVER);
            }
        }
        for (Stash stash : before.stashes) {
            int[] zones = new int[stash.copies.size()];
            for (int i = 0; i < zones.length; i++) {
                zones[i] = stash.copies.get(i).zone;
            }
            part.pickup(NONE, zones, stash.gain, stash.grants, Need.ALWAYS, NONE);
        }
        List<Need> needs = new ArrayList<>();
        for (int fact : Graphs.members(facts)) {
            needs.add(Need.of(fact));
        }
        part.goal(entry.to, Need.atLeast(needs.size(), needs));
        return part.build(site.at.zone);
    }
}
