package dev.temples.solve.method;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import org.jspecify.annotations.Nullable;

/** Where the plays in question begin: in one state, with any part of some pickups besides. */
public final class Question {
    public final LogicGraph graph;
    public final State start;
    /** Pickups with no effects, which no play can take. */
    public final int[] optional;
    /** What must stay in reach; null for a win. */
    public final @Nullable Wanted wanted;

    public Question(State start, int[] optional, @Nullable Wanted wanted) {
        graph = start.graph;
        this.start = start;
        this.optional = optional;
        this.wanted = wanted;
    }

    /** Whether it asks for a win on a {@linkplain LogicGraph#isBasic basic} graph. Only the diagrams take any other. */
    public boolean isBasic() {
        return wanted == null && graph.isBasic();
    }

    /** Whether a state is what must stay in reach. */
    public boolean isWon(State state) {
        return wanted == null ? state.hasWon() : wanted.isReached(state);
    }

    /** About every play of a graph. */
    public static Question of(LogicGraph graph) {
        return new Question(State.start(graph), graph.start.optional, null);
    }

    /** About the plays that go on from one state. */
    public static Question from(State state) {
        return new Question(state, LogicGraph.NONE, null);
    }
}
