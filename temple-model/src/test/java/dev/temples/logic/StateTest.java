package dev.temples.logic;

import static dev.temples.logic.LogicGraph.FREE;
import static dev.temples.logic.LogicGraph.NONE;
import static dev.temples.logic.Requirement.ALWAYS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateTest {
    private static final int[] FIELD = {0};
    private static final Action GRASS = Action.take(0);
    private static final Action SHELF = Action.take(1);
    private static final Action TOLL = Action.open(0);
    private static final Action ENTER = Action.go(0);

    /** A field with grass that gives 4 of at most 10 coins, a shelf that gives 5 for 3, and a toll of 9 to the goal. */
    private static LogicGraph town(boolean endless) {
        BitSet field = BitSet.valueOf(new long[] {1});
        BitSet goal = BitSet.valueOf(new long[] {2});
        return new LogicGraph(
                2,
                List.of(new Stock(10, field)),
                0,
                new int[] {2},
                List.of(new Way(0, 1, new int[] {0}, ALWAYS, new Effect[] {Effect.set(0, 1)})),
                List.of(new WayLock(0, 9, FIELD)),
                List.of(coins(FREE, 0, 4), coins(0, 3, 5)),
                List.of(),
                List.of(new Goal(1, ALWAYS)),
                new Start(
                        0,
                        NONE,
                        List.of(
                                new Restart(field, Requirement.switchIn(0, 2), 1, Effect.NONE),
                                new Restart(goal, ALWAYS, Restart.STAY, new Effect[] {Effect.set(0, 0)})),
                        Effect.NONE),
                new Aims(endless, NONE, NONE));
    }

    private static Pickup coins(int cost, int price, int amount) {
        return new Pickup(
                FIELD, ALWAYS, cost, price, new int[] {0}, new int[] {amount}, NONE, NONE, NONE, Effect.NONE, true);
    }

    private static State after(LogicGraph graph, Action... play) {
        State state = State.start(graph);
        for (Action action : play) {
            assertThat(state.actions()).contains(action);
            state = state.after(action);
        }
        return state;
    }

    @Test
    void aPriceIsPaidWholeAndBeforeAnythingSpills() {
        LogicGraph town = town(false);
        assertThat(after(town).actions()).containsExactly(GRASS);
        assertThat(after(town, GRASS, GRASS).allows(TOLL)).isFalse();
        assertThat(after(town, GRASS, GRASS, GRASS).spent(0)).isEqualTo(10);
        assertThat(after(town, GRASS, GRASS, GRASS, SHELF).spent(0)).isEqualTo(10);
        assertThat(after(town, GRASS, GRASS, GRASS, TOLL).spent(0)).isEqualTo(1);
    }

    @Test
    void aCountIsPartOfTheStateAndIsRestored() {
        LogicGraph town = town(false);
        State wasted = after(town, GRASS, Action.waste(0));
        assertThat(wasted).isNotEqualTo(after(town, GRASS));
        assertThat(State.of(town, 0, new BitSet(), new BitSet(), new int[1], new int[] {3}))
                .isEqualTo(wasted)
                .hasSameHashCodeAs(wasted);
    }

    @Test
    void onlyAnEndlessPlayGoesOnAfterAWin() {
        Action[] win = {GRASS, GRASS, GRASS, TOLL, ENTER};
        assertThat(after(town(false), win).isClosing()).isTrue();
        assertThat(after(town(false), win).actions()).isEmpty();
        State goingOn = after(town(true), win);
        assertThat(goingOn.isClosing()).isFalse();
        assertThat(goingOn.actions()).containsExactly(Action.restart(1));
        assertThat(goingOn.after(Action.restart(1)).place()).isEqualTo(1);
        assertThat(goingOn.after(Action.restart(1)).stateOf(0)).isZero();
    }

    @Test
    void aNegationHoldsExactlyWhenItsPartDoesNot() {
        int[] stateCounts = {64};
        List<Requirement> tests = List.of(Requirement.item(0, 1), Requirement.spent(0, 2), Requirement.switchIn(0, 1));
        for (int count = 0; count <= 4; count++) {
            Requirement needs = Requirement.atLeast(count, tests);
            for (int bits = 0; bits < 8; bits++) {
                int[] kept = {bits & 1};
                int[] spent = {bits & 2};
                int[] switches = {bits < 4 ? 0 : 63};
                assertThat(needs.negated(stateCounts).holds(kept, spent, switches))
                        .isNotEqualTo(needs.holds(kept, spent, switches));
            }
        }
    }

    @Test
    void partsOfTheOptionalAmountsMakeEveryNumberAndNoMore() {
        for (int most : new int[] {1, 2, 3, 4, 7, 8, 1_000}) {
            int[] amounts = Start.optionalAmounts(most);
            assertThat(IntStream.range(0, 1 << amounts.length)
                            .map(part -> IntStream.range(0, amounts.length)
                                    .map(i -> (part >> i & 1) * amounts[i])
                                    .sum())
                            .distinct()
                            .sorted())
                    .containsExactlyElementsOf(
                            IntStream.rangeClosed(0, most).boxed().toList());
        }
    }
}
