package dev.temples.solve.choice;

import static dev.temples.logic.LogicGraph.FREE;
import static dev.temples.logic.LogicGraph.NONE;
import static dev.temples.logic.Requirement.ALWAYS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.Way;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Question;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Random graphs are too small to outlast a head start. In this one, stages would try each set of chests. */
class RaceTest {
    private static final int CHESTS = 40;

    @Test
    void aLaterEngineAnswersAfterTheSameStepsWhateverTheBudget() {
        Budget ample = new Budget(1_000_000_000);
        assertThat(race(ample).canLose()).isFalse();
        assertThat(ample.spent()).isBetween(Engine.STAGES.headStart, 2 * Engine.STAGES.headStart);

        Budget tight = new Budget(ample.spent());
        assertThat(race(tight).canLose()).isFalse();
        assertThat(tight.spent()).isEqualTo(ample.spent());
    }

    @Test
    void aBudgetThatEndsInAnotherEnginesTurnGivesNoAnswer() {
        Race race = race(new Budget(Engine.STAGES.headStart + 1_000));

        assertThatExceptionOfType(Budget.Exhausted.class).isThrownBy(race::canLose);
    }

    private static Race race(Budget budget) {
        Pickup chest = new Pickup(new int[] {0}, ALWAYS, FREE, NONE, new int[] {0}, NONE, Effect.NONE);
        LogicGraph graph = new LogicGraph(
                2,
                0,
                1,
                NONE,
                List.of(new Way(0, 1, NONE, Requirement.item(0, CHESTS / 2), Effect.NONE)),
                List.of(),
                Collections.nCopies(CHESTS, chest),
                List.of(),
                List.of(new Goal(1, ALWAYS)),
                new Start(0, NONE, Effect.NONE, null));
        return new Race(Question.of(graph), budget, List.of(Engine.STAGES, Engine.DIAGRAMS));
    }
}
