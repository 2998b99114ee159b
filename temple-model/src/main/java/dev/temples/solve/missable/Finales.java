package dev.temples.solve.missable;

import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.counts.GraphParts;
import dev.temples.solve.counts.Prospects;
import dev.temples.solve.method.Wanted;
import java.util.BitSet;

/** Whether a finale is the point of no return that it claims to be. */
public final class Finales {
    private Finales() {}

    /** Whether some play enters the finale with this pickup, and goes on from a place where one that is not closing stands. */
    public static boolean canComeBack(LogicGraph graph, int finale, Budget budget) {
        BitSet before = new Prospects(State.start(graph), graph.start.optional, true, budget).places;
        while (true) {
            GraphParts marked = new GraphParts(graph);
            int entered = marked.keptItems++;
            marked.mark(finale, entered);
            int back = visited(marked, Graphs.members(before), Requirement.item(entered, 1), false, budget);
            if (back < 0 || visited(new GraphParts(graph), new int[] {back}, Requirement.ALWAYS, true, budget) >= 0) {
                return back >= 0;
            }
            before.clear(back);
        }
    }

    /** One of these places in which some play stands while the requirement holds; -1 if there is none. */
    private static int visited(
            GraphParts parts, int[] places, Requirement needs, boolean beforeClosing, Budget budget) {
        int[] none = LogicGraph.NONE;
        int proof = parts.pickups.size();
        parts.pickups.add(new Pickup(places, needs, LogicGraph.FREE, none, none, none, Effect.NONE));
        State end = AnyStart.reaching(parts, new Wanted(new int[] {proof}, beforeClosing), budget);
        return end == null ? -1 : end.place();
    }
}
