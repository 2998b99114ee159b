package dev.temples.solve.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.LogicGraph;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.mechanics.RandomCorners;
import dev.temples.solve.mechanics.RandomEvents;
import dev.temples.solve.mechanics.RandomGraphs;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.stages.StageSearch;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** A race stops engines at any step and asks them again, which must not change what they answer. */
class TurnsTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);
    private static final int MOST_STATES = 300;

    private final Budget budget = Budget.unlimited();
    private int stops;

    @Test
    void anEngineThatWasStoppedStillAgreesWithEveryState() {
        for (int seed = 0; seed < 800 * ROUNDS; seed++) {
            Question question = Question.of(seed % 2 == 0 ? RandomGraphs.of(seed) : new RandomEvents(seed).graph());
            EveryState truth = new EveryState(question);
            for (Engine engine : Engine.values()) {
                if (isSureToTake(engine, question)) {
                    check(engine.method(question, budget), question, truth, engine + " on " + seed);
                }
            }
        }

        assertThat(stops).isGreaterThan(10_000);
    }

    @Test
    void soDoesOneThatBeginsInAStateWhichNoPlayReaches() {
        Random random = new Random(0);
        for (int seed = 0; seed < 400 * ROUNDS; seed++) {
            LogicGraph graph =
                    RandomCorners.of(random.longs(RandomCorners.PARTS).toArray());
            Question question = Question.from(RandomCorners.anyState(graph, random));
            EveryState truth = EveryState.within(MOST_STATES, question).orElse(null);
            for (Engine engine : question.isBasic() ? Engine.values() : new Engine[] {Engine.DIAGRAMS}) {
                if (truth != null && isSureToTake(engine, question)) {
                    check(engine.method(question, budget), question, truth, engine + " on " + seed);
                }
            }
        }

        assertThat(stops).isGreaterThan(2_000);
    }

    @Test
    void aLossThatTheBoundsProveWithTheirLastStepStillHasItsPlay() {
        int losses = 0;
        for (int seed = 0; seed < 200 * ROUNDS; seed++) {
            Question question = Question.of(new RandomEvents(seed).graph());
            EveryState truth = new EveryState(question);
            if (truth.verdict() == Verdict.SOFTLOCK && isSureToTake(Engine.BOUNDS, question)) {
                GraphSolver solver = new GraphSolver(question, budget, Engine.BOUNDS.method(question, budget));
                assertThat(solver.canLose()).isTrue();

                GraphPlay loss = budget.attempt(0, solver::loss);

                assertThat(loss).as("seed %d", seed).isNotNull();
                assertThat(truth.canWin(truth.end(loss))).as("seed %d", seed).isFalse();
                losses++;
            }
        }

        assertThat(losses).isGreaterThan(10);
    }

    /** What unfolding may refuse is held by MethodsTest. */
    private static boolean isSureToTake(Engine engine, Question question) {
        return (engine != Engine.BOUNDS && engine != Engine.CASES) || StageSearch.onlyRises(question);
    }

    private void check(Method method, Question question, EveryState truth, String name) {
        assertThat(inTurns(() -> method.canWin(question.start))).as(name).isEqualTo(truth.canWin(question.start));
        if (truth.canWin(question.start)) {
            assertThat(truth.end(method.win()).hasWon()).as(name).isTrue();
        }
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
