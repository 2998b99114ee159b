package dev.temples.solve.unfold;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Sketch;
import dev.temples.model.TempleBuilder;
import dev.temples.solve.Solver;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.method.Question;
import dev.temples.world.World;
import org.junit.jupiter.api.Test;

class RelevanceTest {
    @Test
    void aRoomThatCanBeShutFromAfarIsCopied() {
        TempleBuilder temple = withPen();

        assertThat(extraCopies(temple)).isPositive();
        assertThat(canLose(temple)).isTrue();
    }

    @Test
    void itsOwnLeverSparesTheCopies() {
        TempleBuilder temple = withPen();
        temple.edit(at(1, 2)).lever("pen", "open");

        assertThat(extraCopies(temple)).isZero();
        assertThat(canLose(temple)).isFalse();
    }

    @Test
    void aLeverForTheWrongStateDoesNot() {
        TempleBuilder temple = withPen();
        temple.edit(at(1, 2)).lever("pen", "shut");

        assertThat(canLose(temple)).isTrue();
    }

    private static TempleBuilder withPen() {
        TempleBuilder temple = Sketch.of("E-kL.-K-B-M", "    -", "    .").addSwitch("pen", "open", "shut");
        temple.edit(at(0, 0)).lever("pen", "open", "shut");
        temple.edit(at(1, 2)).needs(Direction.NORTH, Condition.switchIs("pen", "open"));
        return temple;
    }

    private static int extraCopies(TempleBuilder temple) {
        Copies copies = new Copies(question(temple).start, Budget.unlimited(), false);
        return copies.list.size() - copies.zones.count;
    }

    private static boolean canLose(TempleBuilder temple) {
        return Engine.BOUNDS
                .method(question(temple), new Budget(Solver.DEFAULT_BUDGET))
                .canLose();
    }

    private static Question question(TempleBuilder temple) {
        return Question.of(World.of(temple.build()).logic().graph());
    }
}
