package dev.temples.solve.mechanics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import dev.temples.solve.stages.StageSearch;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds each engine by itself, and the solver that joins them, to a search of every state. */
class MethodsTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);

    private final Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);

    @Test
    void allAgreeWithEveryStateOfAnyGraph() {
        for (int seed = 0; seed < 3_000 * ROUNDS; seed++) {
            Question question = Question.of(RandomGraphs.of(seed));
            EveryState truth = check(question, "graph " + seed);
            State later = truth.states.get(new Random(seed).nextInt(truth.states.size()));
            check(Question.from(later), "graph " + seed + " from " + later);
        }
        assertThat(verdicts)
                .hasSize(3)
                .allSatisfy((verdict, count) -> assertThat(count).isGreaterThan(300));
    }

    @Test
    void allAgreeOnTemplesOneChangeAwayFromSafe() {
        for (int seed = 0; seed < 60 * ROUNDS; seed++) {
            Random random = new Random(seed);
            RandomMechanics safe = new RandomMechanics(seed, 6 + seed % 8, 1 + seed % 3);
            boolean isSafe = false;
            for (int change = 0; change < 25; change++) {
                RandomMechanics changed = safe.changed(random);
                Question question =
                        Question.of(World.of(changed.build()).logic().graph());
                Verdict verdict =
                        check(question, "temple " + seed + ", change " + change).verdict();
                if (verdict == Verdict.FINISHABLE || !isSafe) {
                    safe = changed;
                    isSafe = verdict == Verdict.FINISHABLE;
                }
            }
        }
        assertThat(verdicts)
                .hasSize(3)
                .allSatisfy((verdict, count) -> assertThat(count).isGreaterThan(60));
    }

    private EveryState check(Question question, String name) {
        EveryState truth = new EveryState(question);
        verdicts.merge(truth.verdict(), 1, Integer::sum);
        Budget budget = Budget.unlimited();
        check(new GraphSolver(question, budget), question, truth, name);
        for (Engine engine : Engine.values()) {
            if (engine == Engine.CASES && !StageSearch.onlyRises(question)) {
                continue;
            }
            Method method;
            try {
                method = engine.method(question, budget);
            } catch (Budget.Exhausted gaveUp) {
                assertThat(engine).as(name).isEqualTo(Engine.BOUNDS);
                assertThat(question.graph.pickups)
                        .as("unfolding may refuse only a paid pickup with a need or an effect: %s", name)
                        .anyMatch(pickup -> pickup.cost != LogicGraph.FREE
                                && (pickup.effects.length > 0 || pickup.needs != Requirement.ALWAYS));
                continue;
            }
            check(new GraphSolver(question, budget, method), question, truth, name + ", " + engine);
        }
        return truth;
    }

    private static void check(GraphSolver solver, Question question, EveryState truth, String name) {
        assertThat(solver.canWin(question.start)).as(name).isEqualTo(truth.verdict() != Verdict.UNWINNABLE);
        if (truth.verdict() != Verdict.UNWINNABLE) {
            assertThat(after(question.start, solver.win().actions()))
                    .as(name)
                    .hasValueSatisfying(end -> assertThat(end.hasWon()).isTrue());
        }
        assertThat(solver.canLose()).as(name).isEqualTo(truth.verdict() != Verdict.FINISHABLE);
        if (truth.verdict() == Verdict.SOFTLOCK) {
            GraphPlay loss = solver.loss();
            checkLoss(loss, question.start.with(loss.brought()), truth, name);
        }
        for (int i = 0; i < truth.states.size(); i += 1 + truth.states.size() / 8) {
            State state = truth.states.get(i);
            assertThat(solver.canWin(state)).as("%s, from %s", name, state).isEqualTo(truth.canWin(state));
        }
    }

    private static void checkLoss(GraphPlay loss, State start, EveryState truth, String name) {
        List<Action> play = loss.actions();
        assertThat(loss.isCutDown()).as(name).isTrue();
        assertThat(loses(start, play, truth)).as(name).isTrue();
        assertThat(loses(start, play.subList(0, play.size() - 1), truth))
                .as(name)
                .isFalse();
        for (int from = 0; from < play.size(); from++) {
            for (int to = from + 1; to <= play.size(); to++) {
                List<Action> shorter = new ArrayList<>(play);
                shorter.subList(from, to).clear();
                int before = after(start, play.subList(0, from)).orElseThrow().place();
                if (before == after(start, play.subList(0, to)).orElseThrow().place()
                        || to == from + 1
                        || (to < play.size() && play.get(to).equals(Action.RESTART))) {
                    assertThat(loses(start, shorter, truth)).as(name).isFalse();
                }
            }
        }
    }

    private static boolean loses(State start, List<Action> play, EveryState truth) {
        return after(start, play).filter(end -> !truth.canWin(end)).isPresent();
    }

    private static Optional<State> after(State start, List<Action> play) {
        State state = start;
        for (Action action : play) {
            if (!state.allows(action)) {
                return Optional.empty();
            }
            state = state.after(action);
        }
        return Optional.of(state);
    }
}
