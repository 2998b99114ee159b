package dev.temples.logic;

import org.jspecify.annotations.Nullable;

/** Makes actions one after another, without the copy of the state that {@link State#after} makes for each. */
public final class Playback {
    private final State state;

    public Playback(State from) {
        state = from.copy();
    }

    public int place() {
        return state.place();
    }

    /** Goes to a place to which a walk leads that changes nothing else. */
    public void skipTo(int place) {
        state.moveTo(place);
    }

    /** Makes an action or, if it is a barred step, any open one to the same place. Returns what it made; null if nothing. */
    public @Nullable Action make(Action action) {
        Action legal = state.allows(action) ? action : anotherWay(action);
        if (legal != null) {
            state.make(legal);
        }
        return legal;
    }

    /** Where it has got to. This state changes with the playback, so keep it only once that is over. */
    public State now() {
        return state;
    }

    private @Nullable Action anotherWay(Action action) {
        Way[] ways = state.graph.ways;
        for (int exit : action.kind() == Action.Kind.GO ? state.graph.waysFrom(place()) : LogicGraph.NONE) {
            if (ways[exit].to == ways[action.index()].to && state.allows(Action.go(exit))) {
                return Action.go(exit);
            }
        }
        return null;
    }
}
