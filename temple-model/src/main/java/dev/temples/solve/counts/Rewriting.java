package dev.temples.solve.counts;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduction;
import dev.temples.solve.method.Wanted;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A reduction that says the same in other parts: each action of its graph stands for one of the original, or for none. */
final class Rewriting implements Reduction {
    final GraphParts parts;

    private final Question original;
    private final Map<Integer, List<Action>> ofWay = new HashMap<>();
    private final Map<Integer, List<Action>> ofTrigger = new HashMap<>();
    /** The pickup that each added switch says is taken. */
    private int[] watched = LogicGraph.NONE;

    private Question smaller;

    Rewriting(Question original) {
        this.original = original;
        parts = new GraphParts(original.graph);
        smaller = original;
    }

    void add(Way way, Action... standsFor) {
        ofWay.put(parts.ways.size(), List.of(standsFor));
        parts.ways.add(way);
    }

    void add(Trigger trigger, Action standsFor) {
        ofTrigger.put(parts.triggers.size(), List.of(standsFor));
        parts.triggers.add(trigger);
    }

    /** A switch that is in state 1 exactly when the pickup is taken. */
    int watch(int pickup) {
        for (int i = 0; i < watched.length; i++) {
            if (watched[i] == pickup) {
                return original.graph.switches.length + i;
            }
        }
        watched = Graphs.with(watched, pickup);
        return original.graph.switches.length + watched.length - 1;
    }

    /** Ends the changes. */
    Rewriting asking(@Nullable Wanted wanted) {
        for (int pickup : watched) {
            Effect[] before = parts.pickups.get(pickup).effects;
            Effect[] effects = Arrays.copyOf(before, before.length + 1);
            effects[before.length] = Effect.set(parts.switches.length, 1);
            parts.pickups.set(pickup, parts.pickups.get(pickup).withEffects(effects));
            parts.switches = Graphs.with(parts.switches, 2);
        }
        smaller = new Question(carried(original.start, parts.build()), original.optional, wanted);
        return this;
    }

    @Override
    public Question smaller() {
        return smaller;
    }

    @Override
    public State smaller(State state) {
        return carried(state, smaller.graph);
    }

    private State carried(State state, LogicGraph to) {
        int[] switches = Arrays.copyOf(state.switches(), to.switches.length);
        for (int i = 0; i < watched.length; i++) {
            switches[state.graph.switches.length + i] = state.isTaken(watched[i]) ? 1 : 0;
        }
        return state.on(to, state.opened(), switches);
    }

    @Override
    public GraphPlay original(GraphPlay found) {
        List<Action> play = new ArrayList<>();
        for (Action action : found.actions()) {
            List<Action> standsFor = action.kind() == Action.Kind.GO
                    ? ofWay.get(action.index())
                    : action.kind() == Action.Kind.TRIGGER ? ofTrigger.get(action.index()) : null;
            play.addAll(standsFor == null ? List.of(action) : standsFor);
        }
        return new GraphPlay(found.brought(), play);
    }
}
