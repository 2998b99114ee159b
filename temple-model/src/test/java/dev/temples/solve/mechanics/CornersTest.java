package dev.temples.solve.mechanics;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Sketch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.route.Shortener;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Cases that random temples seldom are. */
class CornersTest {
    private static final Condition OPEN = Condition.switchIs("gate", "open");

    @Test
    void oneWayStandsInForTwoSteps() {
        TempleBuilder builder = corridor(Condition.always()).connect(Connection.oneWay(at(0, 0), at(0, 2)));

        assertThat(shortened(builder.build(), "go 1F:0,1", "go 1F:0,2", "go 1F:0,3"))
                .containsExactly("go 1F:0,2", "go 1F:0,3");
    }

    @Test
    void nothingIsWalkedOnlyToRestart() {
        TempleBuilder builder = corridor(OPEN).restart();
        builder.edit(at(0, 1)).onEnter("gate", "open");
        builder.edit(at(0, 2)).needs(Direction.EAST, Condition.any(List.of()));
        builder.connect(Connection.oneWay(at(0, 0), at(0, 3)).needing(OPEN));

        assertThat(shortened(builder.build(), "go 1F:0,1", "go 1F:0,2", "restart 1F:0,0", "go 1F:0,3"))
                .containsExactly("go 1F:0,1", "restart 1F:0,0", "go 1F:0,3");
    }

    @Test
    void theBudgetCountsTheWorkOfALongCondition() {
        List<Condition> parts = Collections.nCopies(4_000, OPEN);
        Temple all = corridor(Condition.all(parts)).build();
        Temple half = corridor(Condition.atLeast(2_000, parts)).build();

        assertThat(Solver.decide(all, 100_000).verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(Solver.decide(half, Solver.DEFAULT_BUDGET).steps()).isGreaterThan(2_000 * 2_000);
    }

    @Test
    void aLockOppositeACrackedWallIsRefusedAndNotDropped() {
        Item red = Item.of("red-key");
        TempleBuilder builder = Temple.builder("cracked").spent(red);
        builder.room(at(0, 0), RoomType.ENTRANCE).locked(Direction.EAST, red);
        builder.room(at(0, 1), RoomType.GOAL).side(Direction.WEST, Side.BOMBABLE);

        assertThatIllegalStateException().isThrownBy(builder::build).withMessageContaining("locks a cracked wall");
    }

    /** A lever in the entrance, two empty rooms, and a goal behind a condition. */
    private static TempleBuilder corridor(Condition lastDoor) {
        TempleBuilder builder = Sketch.of("E-.-.-.").addSwitch("gate", "shut", "open");
        builder.edit(at(0, 0)).lever("gate", "open");
        builder.edit(at(0, 2)).needs(Direction.EAST, lastDoor);
        builder.edit(at(0, 3)).type(RoomType.GOAL);
        return builder;
    }

    private static List<String> shortened(Temple temple, String... win) {
        State start = State.start(World.of(temple).logic().graph());
        List<Action> play = new ArrayList<>();
        State state = start;
        for (String move : win) {
            int place = state.place();
            Action action = state.actions().stream()
                    .filter(legal -> words(temple, place, List.of(legal)).contains(move))
                    .findFirst()
                    .orElseThrow();
            play.add(action);
            state = state.after(action);
        }
        return words(
                temple,
                start.place(),
                Shortener.win(start, new GraphPlay(List.of(), play), Budget.unlimited())
                        .actions());
    }

    private static List<String> words(Temple temple, int from, List<Action> play) {
        return GraphMoves.moves(temple, from, play).stream()
                .map(move -> move.verb() + " " + move.room())
                .toList();
    }
}
