package dev.temples.solve.deadend;

import dev.temples.internal.Dominators;
import dev.temples.internal.Graphs;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneReach;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneShortcut;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rules out dead ends without trying orders of play.
 *
 * <p>Opening and taking never revert, so a graph is safe exactly when no play reaches a dead end: a set of zones that
 * the hero can walk round but never leave, with nothing left to take, no lock that can be opened, and no win. Whatever
 * could once be passed still can, so a hero who has set foot in it has never left it since. Either it holds the home, or
 * the hero came in by some edge for good. Then it holds neither the home nor any zone that every path to that edge
 * passes, since those were visited earlier. So there are only these {@link DeadEndSite sites} to look at. An edge that
 * can be walked back, or that leads to a zone already visited, starts none.
 *
 * <p>Every simplification in this package admits more dead ends than there are, never fewer.
 */
final class DeadEndBound {
    final ZoneSearch search;
    final Explorer explorer;
    final ZoneReach reach;
    /** For first visits. */
    final Dominators dominators;
    /** By zone, its strongly connected component among the edges in reach. */
    final int[] component;

    /** A hero whom a guess has really led into a dead end. */
    @Nullable
    Explorer stuck;

    private final ZoneGraph graph;
    private final ZoneState at;
    /** The zones in reach, each before those that it leads to unless they lead back. */
    private final int[] order;

    private final BitSet surplus;
    private BitSet @Nullable [] surelyHeld;

    DeadEndBound(ZoneSearch search, Explorer explorer) {
        this.search = search;
        this.explorer = explorer;
        graph = search.graph;
        at = explorer.at;
        reach = new ZoneReach(at, search.budget);
        int[][] successors = reach.successors(false);
        int[][] firstVisits = graph.hasEdgesThatOnlyLeadBack ? reach.successors(true) : successors;
        if (!Arrays.deepEquals(firstVisits, successors)) {
            search.fire(ZoneShortcut.ONLY_LEADS_BACK);
        }
        dominators = new Dominators(firstVisits, at.zone);
        component = Graphs.components(successors);
        int[] postorder = Graphs.postorder(successors, at.zone, at.zone + 1);
        order = new int[postorder.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = postorder[order.length - 1 - i];
        }
        surplus = search.surplus.of(at);
        search.budget.spend(4L * graph.size);
    }

    /** The edges in reach after which the hero may not be able to turn round, the nearest first. */
    List<Edge> oneWayEdges() {
        List<Edge> edges = new ArrayList<>();
        for (int zone : order) {
            for (Edge edge : graph.exits[zone]) {
                if (!edge.reversible) {
                    edges.add(edge);
                }
            }
        }
        return edges;
    }

    /** A dead end that would hold the home, unless there can be none. */
    @Nullable
    DeadEndCandidate atHome(Effort effort) {
        search.workOn(at.zone);
        return candidate(new DeadEndSite(this, null, at.stock), at.facts, effort);
    }

    /** A dead end that the hero would first enter by this edge, unless there can be none. */
    @Nullable
    DeadEndCandidate behind(Edge edge, Effort effort) {
        if (!reach.admits(edge)
                || explorer.isHome(edge.to)
                || dominators.dominates(edge.to, edge.from)
                || at.onlyLeadsBack(edge)) {
            return null;
        }
        search.workOn(edge.to);
        if (surelyHeld == null) {
            surelyHeld = surelyHeld();
        }
        return candidate(
                new DeadEndSite(this, edge, leastCarriedInto(edge.to)), heldAfter(edge, surelyHeld[edge.from]), effort);
    }

    /** Plays towards a candidate, first as seems best and then with more and more left to chance, until {@link #stuck}. */
    boolean isReached(DeadEndCandidate candidate, int tries) {
        for (int i = 0; i < tries && stuck == null && search.guesses; i++) {
            Explorer player = explorer.fork();
            stuck = new GreedyLoss(player, candidate, i).reachesDeadEnd() ? player : null;
        }
        return stuck != null;
    }

    private @Nullable DeadEndCandidate candidate(DeadEndSite site, BitSet held, Effort effort) {
        Assumptions known = new Assumptions();
        known.held.or(held);
        known.missing.set(0, graph.facts);
        known.missing.andNot(reach.facts);
        known.sufficient.or(surplus);
        return new CaseSearch(site, effort).find(known);
    }

    /** The hero may leave everything behind, and waste an item on each lock that can be met before this zone. */
    private int[] leastCarriedInto(int zone) {
        int[] carried = at.stock.clone();
        int left = 0;
        for (int count : carried) {
            left += count;
        }
        BitSet wasted = new BitSet();
        for (int i = 0; i < order.length && left > 0; i++) {
            search.budget.spend(1);
            if (dominators.dominates(zone, order[i])) {
                continue;
            }
            for (Edge edge : graph.exits[order[i]]) {
                if (at.isShut(edge) && !wasted.get(edge.lock) && carried[edge.cost] > 0) {
                    wasted.set(edge.lock);
                    carried[edge.cost]--;
                    left--;
                }
            }
        }
        return carried;
    }

    /** What every hero who held these facts before the edge holds after it. */
    private BitSet heldAfter(Edge edge, BitSet before) {
        Stash stash = graph.automatic[edge.to];
        if (edge.need.isAlways() && (stash == null || stash.grants.length == 0)) {
            return before;
        }
        BitSet held = (BitSet) before.clone();
        edge.need.addImplied(held);
        if (stash != null) {
            stash.addOwnFactsTo(held);
        }
        return held;
    }

    /** By zone, what every path there shows the hero to hold: starts from everything and strikes out until stable. */
    private BitSet[] surelyHeld() {
        BitSet[] held = new BitSet[graph.zones];
        Arrays.fill(held, reach.facts);
        held[at.zone] = at.facts;
        for (boolean changed = true; changed; ) {
            changed = false;
            search.budget.spend(graph.size);
            for (int zone : order) {
                for (Edge edge : graph.exits[zone]) {
                    BitSet after = heldAfter(edge, held[zone]);
                    if (!after.equals(held[edge.to]) && reach.admits(edge)) {
                        BitSet common = (BitSet) after.clone();
                        common.and(held[edge.to]);
                        changed |= !common.equals(held[edge.to]);
                        held[edge.to] = common;
                    }
                }
            }
        }
        return held;
    }
}
