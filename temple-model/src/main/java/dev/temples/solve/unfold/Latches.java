package dev.temples.solve.unfold;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.solve.method.Writes;

/**
 * Finds the switches that are kept items in all but name.
 *
 * <p>A latch is only ever set to one state, so it changes once at most, and every test that accepts the state that it
 * starts in accepts that one too. Having been set is then something that the hero gains for good and that never bars
 * anything, which is exactly what a kept item is. A switch that nothing changes is a latch that nobody gains.
 */
final class Latches {
    private static final int NO_LATCH = -1;

    private final State start;
    /** For each switch, the one state that it is set to, which is its first if nothing sets it. */
    private final int[] setTo;

    Latches(State start) {
        this.start = start;
        LogicGraph graph = start.graph;
        setTo = new int[graph.switches.length];
        Writes writes = new Writes(start);
        for (int i = 0; i < setTo.length; i++) {
            setTo[i] = writes.isOneWay(i) ? writes.lastState(i) : NO_LATCH;
        }
        for (Requirement test : graph.tests) {
            if (test.kind == Requirement.Kind.SWITCH
                    && isLatch(test.subject)
                    && test.accepts(start.stateOf(test.subject))
                    && !test.accepts(setTo[test.subject])) {
                setTo[test.subject] = NO_LATCH;
            }
        }
    }

    boolean isLatch(int index) {
        return setTo[index] != NO_LATCH;
    }

    /** Whether a latch has been set since the start. */
    boolean isSet(int index, State state) {
        return state.stateOf(index) != start.stateOf(index);
    }

    /** The kept item that stands for a latch. Each switch has a number after the graph's own items. */
    int item(int index) {
        return start.graph.keptItems + index;
    }

    /** A test of a latch, as a test of its item. */
    Requirement asItem(Requirement test) {
        if (test.accepts(start.stateOf(test.subject))) {
            return Requirement.ALWAYS;
        }
        return test.accepts(setTo[test.subject]) ? Requirement.item(item(test.subject), 1) : Requirement.NEVER;
    }
}
