package dev.temples.solve.deadend;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Dominators;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * By zone, facts that the hero holds in every dead end at one site that holds the zone. A gate whose need they meet is
 * as good as a door, whichever locks are opened, so a lever that lies before its door makes no case.
 *
 * <p>A dead end with a zone also has each zone behind the root that every path to that one passes, since the hero was
 * there after coming in for good. And it has all that passable edges lead to from there. Its hero has taken everything
 * in those zones.
 */
final class ImpliedFacts {
    private final DeadEndSite site;
    private final ZoneGraph graph;
    private final Dominators dominators;
    private final @Nullable BitSet[] facts;

    ImpliedFacts(DeadEndSite site) {
        this.site = site;
        graph = site.graph;
        dominators = site.bound.dominators;
        facts = new BitSet[graph.zones];
        site.search.budget.spend(graph.zones / 2);
        for (int zone : dominators.topDown()) {
            if (facts[zone] == null && site.mayHold(zone)) {
                int parent = dominators.parent(zone);
                BitSet before = parent != Dominators.NONE && site.isBehindRoot(parent) ? facts[parent] : null;
                gatherFrom(zone, before == null ? site.at.facts : before);
            }
        }
    }

    /** Whether the need holds in every dead end here that holds the zone. */
    boolean meet(Need need, int zone) {
        BitSet held = facts[zone];
        return held != null && need.holds(held);
    }

    /**
     * Keeps to the zones that only the first leads to, which are then in a dead end exactly if it is. No two such walks
     * share a zone, so no stash is counted twice unless it is shared.
     */
    private void gatherFrom(int first, BitSet before) {
        BitSet held = (BitSet) before.clone();
        List<Edge> waiting = new ArrayList<>();
        BreadthFirst walk = site.search.walk.clear().start(first);
        while (walk.hasNext()) {
            while (walk.hasNext()) {
                int zone = walk.next();
                facts[zone] = held;
                for (Stash stash : graph.stashesIn[zone]) {
                    if (stash.isShared()) {
                        stash.addOwnFactsTo(held);
                    } else if (!site.at.taken.get(stash.index)) {
                        stash.addFactsTo(held);
                    }
                }
                for (Edge edge : graph.exits[zone]) {
                    if (!site.isShut(edge) && follows(first, edge.to)) {
                        waiting.add(edge);
                    }
                }
            }
            site.search.budget.spend(2 + waiting.size());
            int kept = 0;
            for (int i = 0; i < waiting.size(); i++) {
                Edge edge = waiting.get(i);
                if (edge.need.holds(held)) {
                    walk.start(edge.to);
                } else {
                    waiting.set(kept++, edge);
                }
            }
            waiting.subList(kept, waiting.size()).clear();
        }
    }

    private boolean follows(int first, int zone) {
        return facts[zone] == null && site.isBehindRoot(first) && dominators.dominates(first, zone);
    }
}
