package dev.temples.solve.monotone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.method.Question;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Graphs on which a reduction would be wrong without one of its conditions, and that chance seldom makes. */
class SideConditionsTest {
    private static final int[] NONE = LogicGraph.NONE;
    private static final int[] ONE = {0};
    private static final int KEY = 0;
    private static final Requirement HAS_GEM = Requirement.item(0, 1);

    private final List<Way> ways = new ArrayList<>();
    private final List<WayLock> locks = new ArrayList<>();
    private final List<Pickup> pickups = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void gemsOnTwoSidesOfTheGoalThatTheyMeetAreNotAlike(int sideWithPit) {
        pickup(LogicGraph.FREE, NONE, ONE, 0);
        pickup(LogicGraph.FREE, NONE, ONE, 2);

        assertThat(canLoseBesideGoal(sideWithPit)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void itMattersOnWhichSideOfTheGoalItsGemIsBought(int sideWithPit) {
        pickup(LogicGraph.FREE, ONE, NONE, 0);
        pickup(KEY, NONE, ONE, 0, 2);

        assertThat(canLoseBesideGoal(sideWithPit)).isTrue();
    }

    @Test
    void aKeyThatCanBeHadElsewhereDoesNotPayForItsLock() {
        pickup(LogicGraph.FREE, ONE, NONE, 0);
        pickup(LogicGraph.FREE, ONE, NONE, 1, 2);
        door(0, 1, lock(0, 1));
        way(0, 2, NONE, Requirement.ALWAYS);
        door(2, 3, lock(2, 3));
        door(3, 4, lock(3, 4));
        State start = start(new Goal(4, Requirement.ALWAYS));

        assertThat(solver(start).canWin(start)).isTrue();
    }

    @Test
    void aLockDoesNotPayForItselfFromBehind() {
        pickup(LogicGraph.FREE, ONE, NONE, 2);
        pickup(LogicGraph.FREE, ONE, NONE, 1);
        int[] both = lock(0, 1, 2);
        way(0, 1, both, Requirement.ALWAYS);
        door(1, 2, both);
        way(2, 1, NONE, Requirement.ALWAYS);
        door(1, 3, lock(1, 3));
        door(3, 4, lock(3, 4));
        State start = start(new Goal(4, Requirement.ALWAYS));
        State behind = State.of(start.graph, 2, new BitSet(), new BitSet(), NONE);

        assertThat(solver(start).canWin(behind)).isTrue();
    }

    @Test
    void aHeroInAShutDoorwayBehindAnOpenLockCanStepOut() {
        pickup(LogicGraph.FREE, ONE, NONE, 0);
        int[] outer = lock(0, 3);
        way(0, 1, outer, Requirement.ALWAYS);
        way(3, 1, outer, Requirement.ALWAYS);
        way(1, 2, lock(1), Requirement.ALWAYS);
        way(2, 1, NONE, Requirement.ALWAYS);
        way(2, 4, NONE, Requirement.ALWAYS);
        State start = start(new Goal(4, Requirement.ALWAYS));
        BitSet first = BitSet.valueOf(new long[] {1});

        assertThat(solver(start).canWin(State.of(start.graph, 2, first, first, NONE)))
                .isTrue();
    }

    @Test
    void aPickupThatTheWalkTookIsNotTakenAgainWhereverTheBudgetEnds() {
        pickup(LogicGraph.FREE, NONE, ONE, 2);
        pickup(LogicGraph.FREE, NONE, ONE, 0);
        ways.add(new Way(0, 1, NONE, HAS_GEM, new Effect[] {Effect.take(0)}));
        ways.add(new Way(2, 1, NONE, HAS_GEM, new Effect[] {Effect.take(0)}));
        way(1, 0, NONE, Requirement.ALWAYS);
        way(1, 2, NONE, Requirement.ALWAYS);
        way(2, 3, NONE, Requirement.ALWAYS);
        State start = start(new Goal(3, Requirement.ALWAYS));
        Budget whole = Budget.unlimited();
        winningPlayWithin(start, whole);

        int answers = 0;
        for (long steps = 0; steps <= whole.spent(); steps++) {
            State state = start;
            for (Action action : winningPlayWithin(start, new Budget(steps))) {
                assertThat(state.allows(action))
                        .as("%s within %d steps", action, steps)
                        .isTrue();
                state = state.after(action);
            }
            answers += state.hasWon() ? 1 : 0;
        }
        assertThat(answers).isGreaterThan(1);
    }

    @Test
    void keysTooManyToAddUpLeaveTheQuestionOpen() {
        for (int i = 0; i < 50_000; i++) {
            lock(0);
            pickups.add(new Pickup(ONE, Requirement.ALWAYS, LogicGraph.FREE, NONE, NONE, ONE, Effect.NONE));
        }
        State start = start(new Goal(1, Requirement.ALWAYS));

        assertThatThrownBy(() -> solver(start)).isInstanceOf(Budget.Exhausted.class);
    }

    @Test
    void tablesForManyKindsOfKeyArePaidForBeforeTheyAreMade() {
        Start first = new Start(0, NONE, Effect.NONE, null);
        State start =
                State.start(new LogicGraph(1_000, 1_000, 0, NONE, ways, locks, pickups, List.of(), List.of(), first));

        assertThatThrownBy(() -> new MonotoneSolver(start, new Budget(1_000_000)))
                .isInstanceOf(Budget.Exhausted.class);
    }

    private static List<Action> winningPlayWithin(State start, Budget budget) {
        try {
            GraphSolver solver = new GraphSolver(Question.from(start), budget, new MonotoneSolver(start, budget));
            assertThat(solver.canWin(start)).isTrue();
            return solver.win().actions();
        } catch (Budget.Exhausted none) {
            return List.of();
        }
    }

    /** The goal lies between places 0 and 2, and from one of them a hero with a gem can drop into a pit. */
    private boolean canLoseBesideGoal(int sideWithPit) {
        door(0, 1, NONE);
        door(1, 2, NONE);
        way(sideWithPit, 3, NONE, HAS_GEM);
        State start = start(new Goal(1, HAS_GEM));
        return solver(start).canLose(start);
    }

    private static MonotoneSolver solver(State start) {
        return new MonotoneSolver(start, Budget.unlimited(), false);
    }

    private State start(Goal goal) {
        Start start = new Start(0, NONE, Effect.NONE, null);
        return State.start(new LogicGraph(5, 1, 1, NONE, ways, locks, pickups, List.of(), List.of(goal), start));
    }

    private void pickup(int cost, int[] keys, int[] gems, int... places) {
        pickups.add(new Pickup(places, Requirement.ALWAYS, cost, keys, gems, NONE, Effect.NONE));
    }

    private int[] lock(int... places) {
        locks.add(new WayLock(KEY, places));
        return new int[] {locks.size() - 1};
    }

    private void door(int one, int other, int[] barring) {
        way(one, other, barring, Requirement.ALWAYS);
        way(other, one, barring, Requirement.ALWAYS);
    }

    private void way(int from, int to, int[] barring, Requirement need) {
        ways.add(new Way(from, to, barring, need, Effect.NONE));
    }
}
