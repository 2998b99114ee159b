package dev.temples.solve.stages;

import dev.temples.internal.Graphs;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.symbolic.Diagrams;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a play into a {@link DeadEnd} within limits. If there is none, it lifts as many of the limits as it can show
 * there to be none without, since each that is left makes a case.
 */
final class Approach {
    /** A search that could only lift a limit is not worth more steps than this. */
    private static final long LIFTING_STEPS = 1_000_000;

    private final DeadEnd deadEnd;
    private final StageGraph graph;
    private final int[] limits;
    /** The limits that the last failed search ran into. */
    private BitSet met = new BitSet();

    /** The limits are changed in place. */
    Approach(DeadEnd deadEnd, int[] limits) {
        this.deadEnd = deadEnd;
        this.limits = limits;
        graph = deadEnd.graph;
    }

    /** Null if there is none. */
    @Nullable
    GraphPlay play() {
        // Under a limit such as "fewer than 80 missiles", each set of missile tanks is a choice, so those go first.
        BitSet counts = new BitSet();
        for (int counter = 0; counter < limits.length; counter++) {
            counts.set(counter, limits[counter] > 0 && limits[counter] != PlayTarget.NO_LIMIT);
        }
        if (!lift(counts)) {
            PlaySearch search = searchWithin(limits);
            Stage end = search.find(graph.first());
            if (end != null) {
                return search.playTo(end);
            }
            met = search.stoppedBy;
        }
        BitSet unmet = lowered();
        unmet.andNot(met);
        lift(unmet);
        for (int counter : Graphs.members(lowered())) {
            BitSet one = new BitSet();
            one.set(counter);
            lift(one);
        }
        return null;
    }

    private BitSet lowered() {
        BitSet lowered = new BitSet();
        for (int counter = 0; counter < limits.length; counter++) {
            lowered.set(counter, limits[counter] < deadEnd.most()[counter]);
        }
        return lowered;
    }

    /** Lifts some limits if a short search shows that no play gets there even so, and says whether it did. */
    private boolean lift(BitSet counters) {
        int[] lifted = limits.clone();
        for (int counter : Graphs.members(counters)) {
            lifted[counter] = PlayTarget.NO_LIMIT;
        }
        PlaySearch search = searchWithin(lifted);
        graph.budget.spend(lifted.length);
        Budget.Stretch stretch = graph.budget.atMost(LIFTING_STEPS);
        try {
            if (counters.isEmpty() || search.canReach(graph.first())) {
                return false;
            }
        } catch (Budget.Exhausted notShown) {
            return false;
        } finally {
            stretch.close();
        }
        graph.fired.add(StageShortcut.LIFTED_LIMIT);
        System.arraycopy(lifted, 0, limits, 0, limits.length);
        met = search.stoppedBy;
        return true;
    }

    private PlaySearch searchWithin(int[] most) {
        return new PlaySearch(
                graph, PlayTarget.within(graph, deadEnd.zone, Diagrams.TRUE, deadEnd.least(), most.clone(), false));
    }
}
