package dev.temples.solve.win;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.Dominators;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Locks that are the only way to a zone that gives their key back, and from which the hero can return. Any winning play
 * still wins after opening one: a play that used the zone paid for this lock too, and one that did not is no poorer.
 */
final class SelfPayingLocks {
    private final Dominators dominators;
    /** By zone, the lock by which every path from the start first enters it, if there is one. */
    private final int[] onlyLockInto;

    SelfPayingLocks(ZoneGraph graph, int startZone) {
        dominators = new Dominators(graph.successors(), startZone);
        onlyLockInto = new int[graph.zones];
        Arrays.fill(onlyLockInto, NONE);
        BitSet entered = new BitSet();
        entered.set(startZone);
        for (Edge[] edges : graph.exits) {
            for (Edge edge : edges) {
                if (!dominators.dominates(edge.to, edge.from)) {
                    onlyLockInto[edge.to] =
                            !entered.get(edge.to) || onlyLockInto[edge.to] == edge.lock ? edge.lock : NONE;
                    entered.set(edge.to);
                }
            }
        }
    }

    /** Opens those on the frontier, and takes what lies behind them. Says whether there were any. */
    boolean openAll(Explorer explorer) {
        boolean any = false;
        for (Edge edge : new ArrayList<>(explorer.frontier())) {
            if (explorer.isHome(edge.from) && !explorer.at.hasWon() && paysForItself(edge, explorer.at)) {
                explorer.pass(edge);
                explorer.collectAll();
                any = true;
            }
        }
        return any;
    }

    private boolean paysForItself(Edge edge, ZoneState at) {
        // A hero who starts behind the zone, or where the start does not lead, may have another way into it.
        return at.canOpen(edge)
                && onlyLockInto[edge.to] == edge.lock
                && dominators.reaches(edge.from)
                && !dominators.dominates(edge.to, edge.from)
                && edge.reversible
                && edge.need.holds(at.facts)
                && givesBack(edge, at);
    }

    private static boolean givesBack(Edge edge, ZoneState at) {
        for (Stash stash : at.graph.stashesIn[edge.to]) {
            if (stash.gain[edge.cost] > 0 && !stash.isShared() && !at.taken.get(stash.index)) {
                return true;
            }
        }
        return false;
    }
}
