package dev.temples.solve.deadend;

import dev.temples.internal.BreadthFirst;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneShortcut;
import dev.temples.solve.zones.ZoneState;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Where a dead end might lie: round the home, or behind one edge. It holds what is known of every dead end there. */
final class DeadEndSite {
    private static final int MOST_TRACED = 8;

    final DeadEndBound bound;
    final ZoneSearch search;
    final ZoneGraph graph;
    final ZoneState at;
    /** The edge by which the hero first enters it; null if it holds the home. */
    final @Nullable Edge entry;
    /** The first zone of it in which the hero stands. */
    final int root;
    /** By spent item, the least that the hero has there. */
    final int[] carried;

    private final BitSet passedLocks = new BitSet();
    private int @Nullable [] shutLocks;
    private @Nullable ImpliedFacts implied;
    private @Nullable BitSet mostFactsBrought;

    DeadEndSite(DeadEndBound bound, @Nullable Edge entry, int[] carried) {
        this.bound = bound;
        this.entry = entry;
        this.carried = carried;
        search = bound.search;
        graph = search.graph;
        at = bound.explorer.at;
        root = entry == null ? at.zone : entry.to;
        if (entry != null) {
            tracePassedLocks(entry);
        }
    }

    /** A hero who comes from a zone with one way in came by that way, and from one with one lock opened that lock. */
    private void tracePassedLocks(Edge last) {
        Edge[] ways = {last};
        for (int i = 0; i < MOST_TRACED && ways.length > 0; i++) {
            int lock = ways[0].lock;
            for (int way = 1; way < ways.length && lock != ZoneGraph.NONE; way++) {
                lock = ways[way].lock == lock ? lock : ZoneGraph.NONE;
            }
            if (lock != ZoneGraph.NONE) {
                passedLocks.set(lock);
                if (lock != last.lock) {
                    search.fire(ZoneShortcut.PASSED_LOCK);
                }
            }
            if (ways.length > 1 || ways[0].from == at.zone) {
                return;
            }
            ways = graph.entries[ways[0].from];
        }
    }

    /** The hero can walk round a dead end, so all of it leads back to its root, and none of it was visited before. */
    boolean mayHold(int zone) {
        return bound.component[zone] == bound.component[root]
                && (entry == null || !(bound.explorer.isHome(zone) || bound.dominators.dominates(zone, entry.from)));
    }

    /** Whether a hero who is ever in this zone is there only after the root. */
    boolean isBehindRoot(int zone) {
        return entry == null || bound.dominators.dominates(root, zone);
    }

    /** Whether the lock may be shut when the hero stands at the root. */
    boolean isShut(Edge edge) {
        return at.isShut(edge) && !passedLocks.get(edge.lock);
    }

    /** Whether a dead end that holds this stash gets its spent items on top of those carried in. */
    boolean isFoundInside(Stash stash) {
        for (int i = 0; stash.isShared() && i < stash.copies.size(); i++) {
            if (!isBehindRoot(stash.copies.get(i).zone)) {
                return false;
            }
        }
        return !at.taken.get(stash.index);
    }

    /** From now on {@link #isImplied} knows more. It costs a pass, so it is left until counting is needed. */
    void findImpliedFacts() {
        if (implied == null) {
            implied = new ImpliedFacts(this);
        }
    }

    /** True only if the need holds in every dead end here that holds the zone. */
    boolean isImplied(Need need, int zone) {
        return implied != null && implied.meet(need, zone);
    }

    /** The facts that the hero may hold at the root: those held now, and those of the zones that may come before it. */
    BitSet mostFactsBrought() {
        if (mostFactsBrought != null) {
            return mostFactsBrought;
        }
        BitSet facts = (BitSet) at.facts.clone();
        search.budget.spend(bound.reach.stashes.size() / 4);
        for (Stash stash : bound.reach.stashes) {
            if (stash.grants.length > 0 && !(isBehindRoot(stash.zone) && isFoundInside(stash))) {
                stash.addFactsTo(facts);
            }
        }
        mostFactsBrought = facts;
        return facts;
    }

    /** By spent item, how many locks that take it could be opened in a dead end here. */
    int[] shutLocks() {
        if (shutLocks != null) {
            return shutLocks;
        }
        int[] counts = new int[graph.spentItems];
        BitSet counted = new BitSet();
        BreadthFirst walk = search.walk.clear().start(root);
        while (walk.hasNext()) {
            Edge[] exits = graph.exits[walk.next()];
            search.budget.spend(1 + exits.length);
            for (Edge edge : exits) {
                if (isShut(edge) && !counted.get(edge.lock)) {
                    counted.set(edge.lock);
                    counts[edge.cost]++;
                }
                if (mayHold(edge.to)) {
                    walk.reach(edge.to);
                }
            }
        }
        shutLocks = counts;
        return counts;
    }
}
