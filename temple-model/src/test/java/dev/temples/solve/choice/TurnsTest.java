package dev.temples.solve.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.mechanics.RandomEvents;
import dev.temples.solve.mechanics.RandomGraphs;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.stages.StageSearch;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** A race stops engines at any step and asks them again, which must not change what they answer. */
class TurnsTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);

    private final Budget budget = Budget.unlimited();
    private int stops;

    @Test
    void anEngineThatWasStoppedStillAgreesWithEveryState() {
        for (int seed = 0; seed < 800 * ROUNDS; seed++) {
            Question question = Question.of(seed % 2 == 0 ? RandomGraphs.of(seed) : new RandomEvents(seed).graph());
            EveryState truth = new EveryState(question);
            for (Engine engine : Engine.values()) {
                // What unfolding may refuse is held by MethodsTest.
                boolean mayRefuse = engine == Engine.BOUNDS || engine == Engine.CASES;
                if (!mayRefuse || StageSearch.onlyRises(question)) {
                    check(engine.method(question, budget), question, truth, engine + " on " + seed);
                }
            }
        }

        assertThat(stops).isGreaterThan(10_000);
    }

    private void check(Method method, Question question, EveryState truth, String name) {
        assertThat(inTurns(() -> method.canWin(question.start))).as(name).isEqualTo(truth.canWin(question.start));
        assertThat(inTurns(method::canLose)).as(name).isEqualTo(truth.verdict() != Verdict.FINISHABLE);
        if (truth.verdict() == Verdict.SOFTLOCK) {
            assertThat(truth.canWin(truth.end(method.loss()))).as(name).isFalse();
        }
    }

    private boolean inTurns(BooleanSupplier question) {
        for (long steps = 1; ; steps += 1 + steps / 3) {
            Budget.Stretch turn = budget.atMost(steps);
            try {
                return question.getAsBoolean();
            } catch (Budget.Exhausted stopped) {
                assertThat(budget.isUsedUp()).isTrue();
                stops++;
            } finally {
                turn.close();
            }
        }
    }
}
