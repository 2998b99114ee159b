package dev.temples.solve.zones;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What still lies ahead of a zone, and of which spent items the hero has enough for all of it.
 *
 * <p>A hero with a key for every shut lock ahead has a surplus, and keeps it whatever is opened. Each such lock can then
 * be opened at will from any side that it bars, so it is as good as a door: which of them are open, and how many keys
 * are held or lie about, changes neither where the hero can go nor whether a win is left. A purchase gives more than a
 * way, so it stays a choice.
 */
public final class Surplus {
    /** The locks and the stashes that a zone leads to with every lock open and every need met. */
    record Ahead(BitSet locks, BitSet stashes) {}

    private final ZoneGraph graph;
    private final Budget budget;
    /** By zone, once it is known. */
    private final @Nullable Ahead[] known;

    Surplus(ZoneGraph graph, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        known = new Ahead[graph.zones];
    }

    Ahead ahead(int zone) {
        Ahead ahead = known[zone];
        if (ahead != null) {
            return ahead;
        }
        budget.spend(2L * graph.size);
        ahead = new Ahead(new BitSet(), new BitSet());
        BreadthFirst forwards = new BreadthFirst(graph.zones).start(zone);
        while (forwards.hasNext()) {
            int reached = forwards.next();
            for (Edge edge : graph.exits[reached]) {
                forwards.reach(edge.to);
                if (edge.lock != ZoneGraph.NONE) {
                    ahead.locks().set(edge.lock);
                }
            }
            for (Stash stash : graph.stashesIn[reached]) {
                ahead.stashes().set(stash.index);
            }
        }
        // The same lies ahead of each zone that leads back.
        BreadthFirst backwards = new BreadthFirst(graph.zones).start(zone);
        while (backwards.hasNext()) {
            int reached = backwards.next();
            known[reached] = ahead;
            for (Edge edge : graph.entries[reached]) {
                if (forwards.has(edge.from)) {
                    backwards.reach(edge.from);
                }
            }
        }
        return ahead;
    }

    BitSet shutAhead(ZoneState at) {
        BitSet shut = (BitSet) ahead(at.zone).locks().clone();
        shut.andNot(at.opened);
        return shut;
    }

    /** The spent items of which the hero has a surplus. */
    public BitSet of(ZoneState at) {
        int[] left = at.stock.clone();
        int[] shut = Graphs.members(shutAhead(at));
        budget.spend(shut.length / 8);
        for (int lock : shut) {
            left[graph.edgesOfLock[lock][0].cost]--;
        }
        BitSet surplus = new BitSet();
        for (int item = 0; item < left.length; item++) {
            surplus.set(item, left[item] >= 0);
        }
        return surplus;
    }

    public static boolean isWorthTaking(Stash stash, ZoneState at, BitSet surplus) {
        for (int item : stash.kinds) {
            if (!surplus.get(item)) {
                return true;
            }
        }
        return stash.addsTo(at.facts);
    }

    /** Opens every lock of the home for which there is a surplus. Says whether there was any. */
    public boolean openAll(Explorer explorer) {
        BitSet surplus = of(explorer.at);
        boolean any = false;
        for (boolean again = !surplus.isEmpty(); again; ) {
            again = false;
            List<Edge> frontier = new ArrayList<>(explorer.frontier());
            for (Edge edge : frontier) {
                if (explorer.at.isShut(edge) && surplus.get(edge.cost) && edge.purchase == null) {
                    explorer.open(edge);
                    again = true;
                    any = true;
                }
            }
        }
        return any;
    }
}
