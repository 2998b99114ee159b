package dev.temples.solve.monotone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.solve.RandomTemples;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.ZoneShortcut;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class MonotoneSolverPropertyTest {
    private static final int MOST_STATES = 1_000;

    @Property(tries = 4_000, seed = "5", shrinking = ShrinkingMode.OFF)
    void findsAPlayExactlyWhenThereIsOne(@ForAll Random random, @ForAll @IntRange(min = 3, max = 11) int places) {
        StateSpace space = space(State.start(RandomGraphs.of(random.nextLong(), places)));
        new GraphTruth(space).checkPlays();

        String verdict = !space.canWin(space.start) ? "lost" : space.canLose(space.start) ? "risky" : "safe";
        Statistics.collect(verdict);
        Statistics.coverage(covers -> {
            covers.check("lost").percentage(share -> share >= 5);
            covers.check("risky").percentage(share -> share >= 5);
            covers.check("safe").percentage(share -> share >= 5);
        });
    }

    @Property(tries = 900, seed = "6", shrinking = ShrinkingMode.OFF)
    void knowsFromEveryStateWhetherAWinOrADeadEndIsLeft(@ForAll Random random, @ForAll RandomTemples.Style style) {
        LogicGraph graph = random.nextInt(3) == 0
                ? World.of(RandomTemples.of(random.nextLong(), style, 8))
                        .logic()
                        .graph()
                : RandomGraphs.of(random.nextLong(), 8);
        GraphTruth truth = new GraphTruth(space(State.start(graph)));
        truth.checkEveryState();

        for (ZoneShortcut reduction : ZoneShortcut.values()) {
            Statistics.label(reduction.name())
                    .collect(truth.fired.contains(reduction))
                    .coverage(covers -> covers.check(true).count(times -> times >= 8));
        }
    }

    @Property(tries = 2_000, seed = "7", shrinking = ShrinkingMode.OFF)
    void answersForStatesThatNoPlayReaches(@ForAll Random random) {
        LogicGraph graph = RandomGraphs.of(random.nextLong(), 7);
        State state = RandomGraphs.anyState(graph, random);
        StateSpace space = space(state);

        MonotoneSolver solver = new MonotoneSolver(State.start(graph), Budget.unlimited(), false);
        assertThat(solver.canWin(state)).isEqualTo(space.canWin(state));
        assertThat(solver.canLose(state)).isEqualTo(space.canLose(state));
        new GraphTruth(space).checkPlays();
    }

    /** Only a solver that guesses keeps its wins, and tries them from the states that it is asked about later. */
    @Property(tries = 2_000, seed = "8", shrinking = ShrinkingMode.OFF)
    void aKnownWinIsTrustedOnlyWhereItWins(@ForAll Random random) {
        LogicGraph graph = RandomGraphs.of(random.nextLong(), 8);
        StateSpace space = space(random.nextBoolean() ? State.start(graph) : RandomGraphs.anyState(graph, random));
        List<State> states = new ArrayList<>(space.states());
        Collections.shuffle(states, random);
        MonotoneSolver solver = new MonotoneSolver(State.start(graph), Budget.unlimited());

        for (State state : states) {
            assertThat(solver.canWin(state)).as("from %s", state).isEqualTo(space.canWin(state));
            if (space.canWin(state) && solver.translation.fits(state)) {
                assertThat(solver.win().end(state).hasWon())
                        .as("from %s", state)
                        .isTrue();
            }
        }
    }

    private static StateSpace space(State start) {
        Optional<StateSpace> space = StateSpace.of(start, MOST_STATES);
        Assume.that(space.isPresent());
        return space.get();
    }
}
