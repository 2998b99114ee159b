package dev.temples.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Audit;
import dev.temples.logic.State;
import dev.temples.model.Temple;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Hero;
import dev.temples.solve.Solution;
import dev.temples.solve.Verdict;
import dev.temples.solve.mechanics.RandomMechanics;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReachTest {
    private static final int MOST_STATES = 3_000;

    /** Report and audit say "certainly out of reach" on the bound's word, so it must hold every real play. */
    @Test
    void theBoundHoldsEveryPlay() {
        int tight = 0;
        for (int seed = 0; seed < 1_500; seed++) {
            Temple temple = new RandomMechanics(seed, 4 + seed % 9, 1 + seed % 3).build();
            State start =
                    GraphMoves.state(Hero.entering(temple, temple.mechanics().mayBring()));
            Random random = new Random(seed);
            for (int i = random.nextInt(12); i > 0 && !start.actions().isEmpty(); i--) {
                start = start.after(
                        start.actions().get(random.nextInt(start.actions().size())));
            }
            ReachBound bound = ReachBound.of(start, ReachBound.Mode.PLAYING);
            BitSet entered = new BitSet();
            Set<State> seen = new HashSet<>(List.of(start));
            for (Deque<State> pending = new ArrayDeque<>(seen); !pending.isEmpty() && seen.size() < MOST_STATES; ) {
                State state = pending.remove();
                entered.set(state.place());
                BitSet beyond = state.taken();
                beyond.andNot(bound.taken);
                if (!bound.reaches(state.place()) || !beyond.isEmpty() || (state.hasWon() && !bound.mayWin())) {
                    throw new AssertionError("Seed " + seed + " reaches " + state);
                }
                state.actions().stream().map(state::after).filter(seen::add).forEach(pending::add);
            }
            tight += entered.equals(bound.places()) ? 1 : 0;
        }
        assertThat(tight).isGreaterThan(1_300);
    }

    @Test
    void nearlyEveryLossHasAnObstacleToBlame() {
        int lost = 0;
        int blamed = 0;
        for (int seed = 0; seed < 1_000; seed++) {
            Temple temple = new RandomMechanics(seed, 4 + seed % 9, 1 + seed % 3).build();
            Solution solution = Audit.of(temple).solution();
            if (solution.verdict() != Verdict.FINISHABLE) {
                lost++;

                blamed += new LostPlay(temple, solution).impasse.obstacles().isEmpty() ? 0 : 1;
            }
        }
        assertThat(lost).isGreaterThan(300);
        assertThat(blamed).isGreaterThan(lost * 99 / 100);
    }
}
