package dev.temples.solve.stages;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.solve.method.GraphPlay;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a dead end, or proves that there is none, with no order of play. It takes graphs in which nothing is paid and
 * every switch is one-way, so that counters only rise, as in a game of abilities and events.
 *
 * <p>Every lost play can go on to a dead end: zones that the hero can walk round but never leave, with no new fact and no
 * win. For each zone that it might hold, a {@link DeadEnd} draws what follows, and says under which limits it would be
 * closed. If a play gets there within those limits, that play is lost. If none does, the hero must be above one of them,
 * and each of those is a case of its own. Each case raises a lower bound or lowers an upper one, so the cases end.
 */
final class DeadEndCases {
    private final StageGraph graph;
    private final Stage first;
    private final Deque<Integer> sites = new ArrayDeque<>();
    private final BitSet cleared = new BitSet();

    DeadEndCases(StageGraph graph) {
        this.graph = graph;
        first = graph.first();
        findSites();
    }

    /** A play to a dead end; null if there is none. */
    @Nullable
    GraphPlay find() {
        while (!sites.isEmpty()) {
            for (int arc : graph.entering[sites.element()]) {
                graph.workOn(graph.arcs.get(arc));
            }
            GraphPlay loss = lossAt(sites.element());
            if (loss != null) {
                return loss;
            }
            cleared.set(sites.remove());
        }
        return null;
    }

    /**
     * With a restart, every dead end holds the start. Without, a hero in one can walk the play backwards for as long as
     * each arc has a way back, so it holds the start or the end of an arc that has none.
     */
    private void findSites() {
        LogicGraph logic = graph.question.graph;
        if (logic.start.restart != null) {
            sites.add(graph.zones.of(logic.start.place));
            return;
        }
        BitSet found = new BitSet();
        BreadthFirst search = new BreadthFirst(graph.size).start(graph.beforeStart);
        while (search.hasNext()) {
            for (int number : graph.leaving[search.next()]) {
                StageArc arc = graph.arcs.get(number);
                search.reach(arc.to);
                if (arc.to != arc.from && !found.get(arc.to) && !hasWayBack(arc)) {
                    found.set(arc.to);
                    sites.add(arc.to);
                }
            }
        }
    }

    /** One that is free, or asks the same where no fact makes that fail. */
    private boolean hasWayBack(StageArc arc) {

        graph.budget.spend(graph.leaving[arc.to].length);
        for (int number : graph.leaving[arc.to]) {
            StageArc back = graph.arcs.get(number);
            if (back.to == arc.from
                    && (back.test == Requirement.ALWAYS || (arc.test.isBasic() && back.test.isSameAs(arc.test)))) {
                graph.fired.add(StageShortcut.WAY_BACK);
                return true;
            }
        }
        return false;
    }

    private @Nullable GraphPlay lossAt(int site) {
        Deque<DeadEnd> cases = new ArrayDeque<>(List.of(new DeadEnd(first, site, cleared)));
        while (!cases.isEmpty()) {
            DeadEnd deadEnd = cases.pop();
            if (!deadEnd.settle()) {
                continue;
            }
            int[] limits = deadEnd.most().clone();
            BitSet undecided = new BitSet();
            deadEnd.closeOff(limits, undecided);
            Hope hope = new Hope(first, limits, deadEnd.sums);
            if (!hope.mayReach(deadEnd.zone, deadEnd.least())) {
                graph.fired.add(StageShortcut.NEEDED_BY_HOPE);
                keepLimitsThatStopHope(deadEnd, hope, limits);
            } else if (!undecided.isEmpty()) {
                graph.fired.add(StageShortcut.RISKY_FACT);
                cases.push(deadEnd.splitOn(undecided.nextSetBit(0), 0));
                cases.push(deadEnd);
                continue;
            } else {
                GraphPlay loss = new Approach(deadEnd, limits).play();
                if (loss != null) {
                    return loss;
                }
                graph.fired.add(StageShortcut.NEEDED_BY_PLAY);
            }
            for (int counter = 0; counter < limits.length; counter++) {
                if (limits[counter] < deadEnd.most()[counter]) {
                    cases.push(deadEnd.splitOn(counter, limits[counter]));
                }
            }
        }
        return null;
    }

    /** Fewer limits make fewer cases, so each is lifted unless that would let the hero through. */
    private static void keepLimitsThatStopHope(DeadEnd deadEnd, Hope stopped, int[] limits) {
        Hope hope = stopped;
        for (int counter = 0; counter < limits.length; counter++) {
            int most = deadEnd.most()[counter];
            if (limits[counter] < most) {
                Hope wider = hope.allowing(counter, most);
                if (!wider.mayReach(deadEnd.zone, deadEnd.least())) {
                    hope = wider;
                    limits[counter] = most;
                }
            }
        }
    }
}
