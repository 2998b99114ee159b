package dev.temples.solve.monotone;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Every state that any play reaches, found one action at a time with no cleverness: the truth for small graphs. */
final class StateSpace {
    final State start;

    private final Map<State, List<State>> predecessors = new LinkedHashMap<>();
    private final Set<State> winnable = new HashSet<>();
    private final Set<State> losable = new HashSet<>();

    private StateSpace(State start) {
        this.start = start;
    }

    /** Empty if there are more states than this. */
    static Optional<StateSpace> of(State start, int mostStates) {
        StateSpace space = new StateSpace(start);
        if (!space.explore(mostStates)) {
            return Optional.empty();
        }
        space.markAllThatLeadTo(State::hasWon, space.winnable);
        space.markAllThatLeadTo(state -> !space.canWin(state), space.losable);
        return Optional.of(space);
    }

    boolean canWin(State state) {
        return winnable.contains(state);
    }

    boolean canLose(State state) {
        return losable.contains(state);
    }

    Set<State> states() {
        return predecessors.keySet();
    }

    private boolean explore(int mostStates) {
        Deque<State> pending = new ArrayDeque<>(List.of(start));
        predecessors.put(start, new ArrayList<>());
        while (!pending.isEmpty() && predecessors.size() <= mostStates) {
            State state = pending.remove();
            for (Action action : state.actions()) {
                State next = state.after(action);
                if (predecessors.putIfAbsent(next, new ArrayList<>()) == null) {
                    pending.add(next);
                }
                predecessors.get(next).add(state);
            }
        }
        return pending.isEmpty();
    }

    private void markAllThatLeadTo(Predicate<State> end, Set<State> marked) {
        Deque<State> pending = new ArrayDeque<>(states().stream().filter(end).toList());
        marked.addAll(pending);
        while (!pending.isEmpty()) {
            predecessors.get(pending.remove()).stream().filter(marked::add).forEach(pending::add);
        }
    }
}
