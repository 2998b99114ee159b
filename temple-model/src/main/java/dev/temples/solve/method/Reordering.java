package dev.temples.solve.method;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.State;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Saves a play the trips that it makes only because it does things in a bad order. It does the same things, the nearest
 * first. The state before the last action stays the very same, so that action is as fatal as it was.
 */
public final class Reordering {
    /** It is only for the reader's sake, so it takes few steps, and none of the verdict's. */
    private static final long MOST_STEPS = 500_000;

    private final List<Action> actions;

    /** The state before each action. */
    private final List<State> states = new ArrayList<>();

    private final BreadthFirst walk;
    private long steps;

    private Reordering(State start, List<Action> actions) {
        this.actions = actions;
        walk = new BreadthFirst(start.graph.places);
        states.add(start);
        for (Action action : actions) {
            states.add(states.get(states.size() - 1).after(action));
        }
    }

    /** The play from this start, with fewer actions if an order is found that needs fewer. */
    public static Play of(State start, Play play) {
        List<Action> actions = play.actions();
        BitSet ways = new BitSet();
        boolean repeats = false;
        for (Action action : actions) {
            if (action.kind() == Action.Kind.GO) {
                repeats |= ways.get(action.index());
                ways.set(action.index());
            }
        }
        if (!repeats) {
            return play;
        }
        List<Action> shorter =
                new ArrayList<>(new Reordering(start.with(play.brought()), actions).shortened(0, actions.size() - 1));
        shorter.add(actions.get(actions.size() - 1));
        return new Play(play.brought(), shorter, play.isCutDown());
    }

    /** Where the nearest first leads astray, as over a ledge too soon, each half is tried alone. */
    private List<Action> shortened(int from, int to) {
        if (to - from < 4 || steps > MOST_STEPS) {
            return actions.subList(from, to);
        }
        List<Action> whole = nearestFirst(from, to);
        if (whole != null) {
            return whole.size() < to - from ? whole : actions.subList(from, to);
        }
        List<Action> halves = new ArrayList<>(shortened(from, (from + to) / 2));
        halves.addAll(shortened((from + to) / 2, to));
        return halves;
    }

    private @Nullable List<Action> nearestFirst(int from, int to) {
        List<Integer> pending = new ArrayList<>();
        for (int moment = from; moment < to; moment++) {
            if (!onlyMoves(states.get(moment), actions.get(moment))) {
                pending.add(moment);
            }
        }
        List<Action> made = new ArrayList<>();
        State state = states.get(from);
        while (state != null && !pending.isEmpty()) {
            state = walkedTo(state, there -> next(there, pending) >= 0, made);
            if (state != null) {
                made.add(actions.get(pending.remove(next(state, pending))));
                state = state.after(made.get(made.size() - 1));
            }
        }
        state = state == null ? null : walkedTo(state, states.get(to)::equals, made);
        return state == null ? null : made;
    }

    /** The first of the pending actions that can be made here; -1 if none. Only taking and opening may go out of turn. */
    private int next(State state, List<Integer> pending) {
        steps += pending.size();
        for (int i = 0; i < pending.size(); i++) {
            Action action = actions.get(pending.get(i));
            boolean mayGoFirst = i == 0 || action.kind() == Action.Kind.TAKE || action.kind() == Action.Kind.OPEN;
            if (mayGoFirst && state.allows(action)) {
                return i;
            }
        }
        return -1;
    }

    private static boolean onlyMoves(State state, Action action) {
        if (action.kind() != Action.Kind.GO) {
            return false;
        }
        for (Effect effect : state.graph.effectsOf(action)) {
            if (effect.isTake() ? !state.isTaken(effect.subject) : state.stateOf(effect.subject) != effect.state) {
                return false;
            }
        }
        return true;
    }

    /** Adds the shortest walk that changes nothing to a state that passes a test, and gives that state; null if there is none. */
    private @Nullable State walkedTo(State start, Predicate<State> isEnd, List<Action> made) {
        Map<Integer, State> stateIn = new HashMap<>(Map.of(start.place(), start));
        for (walk.clear().start(start.place()); walk.hasNext() && steps <= MOST_STEPS; ) {
            State state = Objects.requireNonNull(stateIn.get(walk.next()));
            if (isEnd.test(state)) {
                int[] path = walk.pathTo(state.place());
                for (int i = 1; i < path.length; i++) {
                    made.add(Action.go(walk.edge(path[i])));
                }
                return state;
            }
            for (int way : state.graph.waysFrom(state.place())) {
                Action go = Action.go(way);
                steps++;
                if (state.allows(go) && onlyMoves(state, go) && walk.reach(state.graph.ways[way].to, way)) {
                    stateIn.put(state.graph.ways[way].to, state.after(go));
                }
            }
        }
        return null;
    }
}
