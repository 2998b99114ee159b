package dev.temples.solve.monotone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.GraphSolver;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.method.Question;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.IdleLock;
import dev.temples.solve.zones.StateKey;
import dev.temples.solve.zones.ZoneShortcut;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds all that the solver says of one graph against its {@link StateSpace}. */
final class GraphTruth {
    final Set<ZoneShortcut> fired = EnumSet.noneOf(ZoneShortcut.class);

    private final StateSpace space;
    private final State start;

    GraphTruth(StateSpace space) {
        this.space = space;
        start = space.start;
    }

    void checkPlays() {
        for (boolean guesses : List.of(true, false)) {
            MonotoneSolver solver = new MonotoneSolver(start, Budget.unlimited(), guesses);
            assertThat(solver.canWin(start)).isEqualTo(space.canWin(start));
            if (space.canWin(start)) {
                assertThat(after(solver.win().actions()).hasWon()).isTrue();
                assertThat(solver.canLose()).isEqualTo(space.canLose(start));
                if (space.canLose(start)) {
                    checkLoss(new GraphSolver(Question.from(start), Budget.unlimited(), solver).loss());
                }
            }
            noteFired(solver);
        }
    }

    /** One missed dead end is often hidden by another, so the searches start from every state. */
    void checkEveryState() {
        MonotoneSolver solver = new MonotoneSolver(start, Budget.unlimited(), false);
        Map<StateKey, State> firstOfItsKind = new HashMap<>();
        for (State state : space.states()) {
            State twin = state;
            if (!state.hasWon()) {
                Explorer explorer = new Explorer(solver.search, solver.translation.state(state));
                StateKey key = new StateKey(solver.search, explorer, IdleLock.allOf(explorer));
                twin = firstOfItsKind.computeIfAbsent(key, unused -> state);
            }
            boolean agrees = solver.canWin(state) == space.canWin(state)
                    && solver.canLose(state) == space.canLose(state)
                    && space.canWin(twin) == space.canWin(state)
                    && space.canLose(twin) == space.canLose(state);
            assertThat(agrees).as("the future of %s, and of %s", state, twin).isTrue();
        }
        noteFired(solver);
    }

    private void checkLoss(GraphPlay loss) {
        List<Action> play = loss.actions();
        assertThat(loss.isCutDown()).isTrue();
        assertThat(space.canWin(after(play))).as("winnable after %s", play).isFalse();
        assertThat(space.canWin(after(play.subList(0, play.size() - 1))))
                .as("winnable before the end of %s", play)
                .isTrue();
    }

    private State after(List<Action> play) {
        State state = start;
        for (Action action : play) {
            assertThat(state.allows(action)).as("%s in %s", action, play).isTrue();
            state = state.after(action);
        }
        return state;
    }

    private void noteFired(MonotoneSolver solver) {
        for (ZoneShortcut reduction : ZoneShortcut.values()) {
            if (solver.search.hasFired(reduction)) {
                fired.add(reduction);
            }
        }
    }
}
