package dev.temples.solve.mechanics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.Verdict;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The truth about a question, from every state that its plays reach. */
public final class EveryState {
    public final List<State> states = new ArrayList<>();

    private final State start;
    private final Set<State> winnable = new HashSet<>();

    public EveryState(Question question) {
        start = question.start;
        Map<State, List<State>> before = new HashMap<>();
        for (int part = 0; part < 1 << question.optional.length; part++) {
            List<Integer> brought = new ArrayList<>();
            for (int i = 0; i < question.optional.length; i++) {
                if ((part >> i & 1) != 0) {
                    brought.add(question.optional[i]);
                }
            }
            add(start.with(brought), before);
        }
        for (int i = 0; i < states.size(); i++) {
            State state = states.get(i);
            for (Action action : state.actions()) {
                add(state.after(action), before).add(state);
            }
        }
        Deque<State> waiting =
                new ArrayDeque<>(states.stream().filter(State::hasWon).toList());
        winnable.addAll(waiting);
        while (!waiting.isEmpty()) {
            before.get(waiting.remove()).stream().filter(winnable::add).forEach(waiting::add);
        }
    }

    private List<State> add(State state, Map<State, List<State>> before) {
        return before.computeIfAbsent(state, fresh -> {
            states.add(fresh);
            return new ArrayList<>();
        });
    }

    /** Where a play ends, each of whose actions must be legal. */
    public State end(Play play) {
        State state = start.with(play.brought());
        for (Action action : play.actions()) {
            assertThat(state.allows(action)).as("%s in %s", action, play).isTrue();
            state = state.after(action);
        }
        return state;
    }

    public boolean canWin(State state) {
        return winnable.contains(state);
    }

    public Verdict verdict() {
        if (!canWin(start)) {
            return Verdict.UNWINNABLE;
        }
        return winnable.size() == states.size() ? Verdict.FINISHABLE : Verdict.SOFTLOCK;
    }
}
