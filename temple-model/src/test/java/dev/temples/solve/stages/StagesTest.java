package dev.temples.solve.stages;

import static dev.temples.logic.LogicGraph.FREE;
import static dev.temples.logic.LogicGraph.NONE;
import static dev.temples.logic.Requirement.ALWAYS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.mechanics.RandomEvents;
import dev.temples.solve.mechanics.RandomGraphs;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the searches by stages to a search of every state, and requires each of their shortcuts to fire. */
class StagesTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);

    private final Map<StageShortcut, Integer> fired = new EnumMap<>(StageShortcut.class);

    /** A wrongly excluded dead end shows only where it is the only one, so each game is one change away from safe. */
    @Test
    void casesAgreeOnGamesOneChangeAwayFromSafe() {
        int safeGames = 0;
        for (int seed = 0; seed < 150 * ROUNDS; seed++) {
            Random random = new Random(seed);
            RandomEvents safe = new RandomEvents(seed);
            boolean isSafe = false;
            for (int change = 0; change < 60; change++) {
                RandomEvents changed = safe.changed(random);
                Question question = Question.of(changed.graph());
                boolean finishable = check(question, "game " + seed + ", change " + change) == Verdict.FINISHABLE;
                if (finishable || !isSafe) {
                    safe = changed;
                    isSafe = finishable;
                }
                safeGames += finishable ? 1 : 0;
            }
        }

        assertThat(safeGames).isBetween(3_000 * ROUNDS, 8_000 * ROUNDS);
        assertThat(fired)
                .containsOnlyKeys(StageShortcut.values())
                .allSatisfy((shortcut, count) ->
                        assertThat(count).as("%s", shortcut).isGreaterThan(15));
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 1"})
    void aWinStopsAtTheFirstOfTwoGoalsThatOneItemMeets(int near, int far) {
        Requirement lamp = Requirement.item(0, 1);
        LogicGraph graph = new LogicGraph(
                3,
                0,
                1,
                NONE,
                List.of(freeWay(0, near), freeWay(near, far), freeWay(far, 0)),
                List.of(),
                List.of(new Pickup(new int[] {0}, ALWAYS, FREE, NONE, new int[] {0}, NONE, Effect.NONE)),
                List.of(),
                List.of(new Goal(near, lamp), new Goal(far, lamp)),
                new Start(0, NONE, Effect.NONE, null));
        Question question = Question.of(graph);
        StageSearch search = new StageSearch(question, new Budget(100_000), true);

        assertThat(search.canWin(question.start)).isTrue();
        assertThat(search.win().actions()).containsExactly(Action.take(0), Action.go(0));
    }

    private static Way freeWay(int from, int to) {
        return new Way(from, to, NONE, ALWAYS, Effect.NONE);
    }

    @Test
    void aGuessAtALossIsLostOrIsNotMade() {
        int made = 0;
        for (int seed = 0; seed < 1_000 * ROUNDS; seed++) {
            Question question = Question.of(RandomGraphs.of(seed));
            EveryState truth = new EveryState(question);
            State like = truth.states.get(new Random(seed).nextInt(truth.states.size()));
            GraphPlay guess = new StageSearch(question, Budget.unlimited(), false).lossLike(like);
            if (guess != null) {
                assertThat(truth.canWin(truth.end(guess))).as("graph %d", seed).isFalse();
                made++;
            }
        }

        assertThat(made).isGreaterThan(200);
    }

    private Verdict check(Question question, String name) {
        EveryState truth = new EveryState(question);
        StageSearch search = new StageSearch(question, Budget.unlimited(), true);
        for (int i = 0; i < truth.states.size(); i += 1 + truth.states.size() / 6) {
            State state = truth.states.get(i);
            assertThat(search.canWin(state)).as("%s, from %s", name, state).isEqualTo(truth.canWin(state));
        }
        if (search.canWin(question.start)) {
            assertThat(truth.end(search.win()).hasWon()).as(name).isTrue();
        }
        assertThat(search.canLose()).as(name).isEqualTo(truth.verdict() != Verdict.FINISHABLE);
        if (truth.verdict() != Verdict.FINISHABLE) {
            assertThat(truth.canWin(truth.end(search.loss()))).as(name).isFalse();
        }
        search.graph.fired.forEach(shortcut -> fired.merge(shortcut, 1, Integer::sum));
        return truth.verdict();
    }
}
