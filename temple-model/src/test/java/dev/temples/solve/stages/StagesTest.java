package dev.temples.solve.stages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.State;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.mechanics.EveryState;
import dev.temples.solve.mechanics.RandomEvents;
import dev.temples.solve.mechanics.RandomGraphs;
import dev.temples.solve.method.Play;
import dev.temples.solve.method.Question;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the searches by stages to a search of every state, and requires each of their shortcuts to fire. */
class StagesTest {
    private static final int ROUNDS = Integer.getInteger("temples.rounds", 1);

    private final Map<Shortcut, Integer> fired = new EnumMap<>(Shortcut.class);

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
                .containsOnlyKeys(Shortcut.values())
                .allSatisfy((shortcut, count) ->
                        assertThat(count).as("%s", shortcut).isGreaterThan(15));
    }

    @Test
    void aGuessAtALossIsLostOrIsNotMade() {
        int made = 0;
        for (int seed = 0; seed < 1_000 * ROUNDS; seed++) {
            Question question = Question.of(RandomGraphs.of(seed));
            EveryState truth = new EveryState(question);
            State like = truth.states.get(new Random(seed).nextInt(truth.states.size()));
            Play guess = new StageSearch(question, Budget.unlimited(), false).lossLike(like);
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
