package dev.temples.solve.method;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;

/** Where the plays in question begin: in one state, with any part of some pickups besides. */
public final class Question {
    public final LogicGraph graph;
    public final State start;
    /** Pickups with no effects, which no play can take. */
    public final int[] optional;

    private Question(State start, int[] optional) {
        graph = start.graph;
        this.start = start;
        this.optional = optional;
    }

    /** About every play of a graph. */
    public static Question of(LogicGraph graph) {
        return new Question(State.start(graph), graph.start.optional);
    }

    /** About the plays that go on from one state. */
    public static Question from(State state) {
        return new Question(state, LogicGraph.NONE);
    }
}
