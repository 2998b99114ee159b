package dev.temples.solve.method;

import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import java.util.List;

/** The states that plays from one state may set each switch to. */
public final class Writes {
    private final State start;
    /** By switch, one bit for each state. */
    private final long[] states;

    public Writes(State start) {
        this.start = start;
        LogicGraph graph = start.graph;
        states = new long[graph.switches.length];
        add(graph.effects);
        for (int pickup = 0; pickup < graph.pickups.length; pickup++) {
            add(start.isTaken(pickup) ? List.of() : List.of(graph.pickups[pickup].effects));
        }
    }

    /** Whether a switch is set to one state at most, so that it changes once or never. */
    public boolean isOneWay(int index) {
        return Long.bitCount(states[index]) <= 1;
    }

    /** The state that a one-way switch is set to, which is its first if nothing sets it. */
    public int lastState(int index) {
        return states[index] == 0 ? start.stateOf(index) : Long.numberOfTrailingZeros(states[index]);
    }

    private void add(List<Effect> effects) {
        for (Effect effect : effects) {
            if (!effect.isTake()) {
                states[effect.subject] |= 1L << effect.state;
            }
        }
    }
}
