package dev.temples.solve.mechanics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.Verdict;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The truth about a question, from every state that its plays reach. */
public final class EveryState {
    public final List<State> states = new ArrayList<>();

    private final State start;
    private final Map<State, List<State>> before = new HashMap<>();
    private final Set<State> winnable;

    public EveryState(Question question) {
        this(question, Integer.MAX_VALUE);
    }

    /** Empty if there are more states than this. */
    public static Optional<EveryState> within(int most, Question question) {
        return Optional.of(new EveryState(question, most)).filter(truth -> truth.states.size() <= most);
    }

    private EveryState(Question question, int most) {
        start = question.start;
        for (int part = 0; part < 1 << question.optional.length; part++) {
            List<Integer> brought = new ArrayList<>();
            for (int i = 0; i < question.optional.length; i++) {
                if ((part >> i & 1) != 0) {
                    brought.add(question.optional[i]);
                }
            }
            add(start.with(brought));
        }
        for (int i = 0; i < states.size() && states.size() <= most; i++) {
            State state = states.get(i);
            for (Action action : state.actions()) {
                add(state.after(action)).add(state);
            }
        }
        winnable = reaching(State::hasWon);
    }

    /** The states from which some play reaches one of these. */
    public Set<State> reaching(Predicate<State> target) {
        Deque<State> waiting = new ArrayDeque<>(states.stream().filter(target).toList());
        Set<State> found = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            before.get(waiting.remove()).stream().filter(found::add).forEach(waiting::add);
        }
        return found;
    }

    private List<State> add(State state) {
        return before.computeIfAbsent(state, fresh -> {
            states.add(fresh);
            return new ArrayList<>();
        });
    }

    /** Where a play ends, each of whose actions must be legal. */
    public State end(GraphPlay play) {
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
