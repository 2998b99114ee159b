package dev.temples.solve.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.mechanics.RandomCorners;
import dev.temples.solve.method.Question;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A verdict hides a missing dead end behind any other, so this holds the sets themselves to each state. */
class DeadEndsTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);
    private static final int MOST_STATES = 400;

    private final Map<String, Integer> fired = new TreeMap<>();

    @Test
    void eachStateIsPossibleAndEachLostOneLeadsToAListedDeadEnd() {
        Random random = new Random(0);
        for (int seed = 0; seed < 1_500 * ROUNDS; seed++) {
            LogicGraph graph =
                    RandomCorners.of(random.longs(RandomCorners.PARTS).toArray());
            Question question =
                    seed % 3 > 0 ? Question.of(graph) : Question.from(RandomCorners.anyState(graph, random));
            String name = "graph " + seed;
            EveryState.within(MOST_STATES, question).ifPresent(truth -> check(question, truth, name));
        }
        assertThat(fired)
                .containsOnlyKeys("out of reach", "listed at home")
                .allSatisfy((shortcut, count) -> assertThat(count).as(shortcut).isGreaterThan(20));
    }

    private void check(Question question, EveryState truth, String name) {
        Diagrams sets = new Diagrams(Budget.unlimited());
        Encoding encoding = new Encoding(question, new Variables(question), sets);

        List<Integer> optional = Arrays.stream(question.optional).boxed().toList();
        Possible possible = new Possible(encoding, question.start, encoding.starts(question.start, optional));
        int[] deadEnds = new DeadEnds(encoding, possible, question).find();

        assertThat(truth.states).as(name).allMatch(state -> holds(encoding, possible.paid(), state));
        Set<State> leading = truth.reaching(state -> holds(encoding, deadEnds, state));
        List<State> lost = new ArrayList<>(truth.states);
        lost.removeIf(truth::canWin);
        assertThat(leading.containsAll(lost)).as(name).isTrue();
        assertThat(truth.states).as(name).noneMatch(state -> truth.canWin(state) && holds(encoding, deadEnds, state));

        note(
                "out of reach",
                Arrays.stream(possible.unpaid()).anyMatch(set -> sets.and(set, possible.inReach()) != set));
        Set<State> mayGain = truth.reaching(state -> state.actions().stream().anyMatch(action -> gains(state, action)));
        note(
                "listed at home",
                lost.stream().anyMatch(state -> !mayGain.contains(state) && !holds(encoding, deadEnds, state)));
    }

    private static boolean gains(State state, Action action) {
        State next = state.after(action);
        return !next.taken().equals(state.taken()) || !next.opened().equals(state.opened());
    }

    private static boolean holds(Encoding encoding, int[] sets, State state) {
        return encoding.sets.contains(sets[encoding.zones.of(state.place())], encoding.variables.of(state));
    }

    private void note(String shortcut, boolean happened) {
        fired.merge(shortcut, happened ? 1 : 0, Integer::sum);
    }
}
