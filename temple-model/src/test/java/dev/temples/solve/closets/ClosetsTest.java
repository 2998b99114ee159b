package dev.temples.solve.closets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.State;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.mechanics.RandomEvents;
import dev.temples.solve.mechanics.RandomGraphs;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduced;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClosetsTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);

    private int walledUp;
    private int statesInClosets;

    @Test
    void wallingThemUpChangesNoAnswerFromAnyState() {
        for (int seed = 0; seed < 20_000 * ROUNDS; seed++) {
            check(Question.of(seed % 2 == 0 ? RandomGraphs.of(seed) : new RandomEvents(seed).graph()), "seed " + seed);
        }

        assertThat(walledUp).isGreaterThan(100);
        assertThat(statesInClosets).isGreaterThan(100);
    }

    private void check(Question question, String name) {
        Budget budget = Budget.unlimited();
        Closets closets = Closets.of(question, budget);
        if (closets == null) {
            return;
        }
        walledUp++;
        EveryState truth = new EveryState(question);
        assertThat(new EveryState(closets.smaller()).verdict()).as(name).isEqualTo(truth.verdict());
        for (Method inner : List.of(
                new GraphSolver(closets.smaller(), budget),
                Engine.STAGES.method(closets.smaller(), budget),
                Engine.DIAGRAMS.method(closets.smaller(), budget))) {
            Method method = new Reduced(closets, inner);
            for (State state : truth.states) {
                assertThat(method.canWin(state)).as("%s, from %s", name, state).isEqualTo(truth.canWin(state));
                statesInClosets += closets.smaller(state).place() == state.place() ? 0 : 1;
            }
            if (truth.verdict() == Verdict.SOFTLOCK) {
                assertThat(method.canWin(question.start)
                                && truth.end(method.win()).hasWon())
                        .as(name)
                        .isTrue();
                assertThat(method.canLose() && !truth.canWin(truth.end(method.loss())))
                        .as(name)
                        .isTrue();
            }
        }
    }
}
