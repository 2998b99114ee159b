package dev.temples.solve;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Action;
import dev.temples.logic.State;
import dev.temples.model.Direction;
import dev.temples.model.Side;
import dev.temples.model.Sketch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.solve.method.GraphPlay;
import dev.temples.solve.route.Reordering;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReorderingTest {
    /** Plays a row of rooms from its first: {@code >} and {@code <} walk, and {@code t} takes. */
    private static String reordered(Temple temple, String moves) {
        State start = State.start(World.of(temple).logic().graph());
        List<Action> actions = new ArrayList<>();
        State state = start;
        for (int i = 0; i < moves.length(); i++) {
            char move = moves.charAt(i);
            int place = state.place();
            actions.add(state.actions().stream()
                    .filter(action -> letter(start, place, action) == move)
                    .findFirst()
                    .orElseThrow());
            state = state.after(actions.get(actions.size() - 1));
        }
        StringBuilder letters = new StringBuilder();
        State again = start;
        for (Action action :
                Reordering.of(start, new GraphPlay(List.of(), actions)).actions()) {
            assertThat(again.allows(action)).isTrue();
            letters.append(letter(start, again.place(), action));
            again = again.after(action);
        }
        assertThat(again).isEqualTo(state);
        return letters.toString();
    }

    private static char letter(State start, int place, Action action) {
        int to = start.graph.placeAfter(place, action);
        return to == place ? 't' : to > place ? '>' : '<';
    }

    @Test
    void whatLiesOnOneTripIsDoneOnIt() {
        assertThat(reordered(Sketch.of("E-k-k-k-.").build(), ">>t<t>>t<<<>>>>")).isEqualTo(">t>t>t>");
    }

    @Test
    void aLedgeIsNotTakenTooSoon() {
        TempleBuilder temple = Sketch.of("E-k-.-.-k-k");
        temple.edit(at(0, 3)).side(Direction.EAST, Side.ONE_WAY);
        assertThat(reordered(temple.build(), ">>><<t>>>>t<t>"))
                .hasSizeLessThan(14)
                .startsWith(">t");
    }
}
