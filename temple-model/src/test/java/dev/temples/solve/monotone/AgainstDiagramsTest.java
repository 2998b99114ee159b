package dev.temples.solve.monotone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.choice.Engine;
import dev.temples.solve.method.Method;
import dev.temples.solve.method.Question;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** Graphs too large for a plain search are held to the other exact method, which shares no reasoning with this one. */
class AgainstDiagramsTest {
    private static final long STEPS = 200_000;

    @Property(tries = 300, maxDiscardRatio = 1, seed = "8", shrinking = ShrinkingMode.OFF)
    void bothMethodsAgree(@ForAll Random random, @ForAll @IntRange(min = 10, max = 16) int places) {
        State start = State.start(RandomGraphs.of(random.nextLong(), places));
        Optional<List<Boolean>> expected = unlessSlow(() -> {
            Method diagrams = Engine.DIAGRAMS.method(Question.from(start), new Budget(STEPS));
            return List.of(diagrams.canWin(start), !diagrams.canWin(start) || diagrams.canLose());
        });
        Optional<List<Boolean>> found = unlessSlow(() -> {
            MonotoneSolver solver = new MonotoneSolver(start, new Budget(STEPS), false);
            return List.of(solver.canWin(start), solver.canLose(start));
        });
        Assume.that(expected.isPresent() && found.isPresent());

        assertThat(found).isEqualTo(expected);
    }

    private static <T> Optional<T> unlessSlow(Supplier<T> search) {
        try {
            return Optional.of(search.get());
        } catch (Budget.Exhausted slow) {
            return Optional.empty();
        }
    }
}
