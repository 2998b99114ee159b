package dev.temples.solve.monotone;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class TangledGraphsTest {
    private static final int MOST_STATES = 300;

    @Property(tries = 1_000, seed = "32", shrinking = ShrinkingMode.OFF)
    void everyAnswerIsThatOfAPlainSearch(@ForAll Random random) {
        GraphTruth truth = new GraphTruth(space(random));
        truth.checkPlays();
        truth.checkEveryState();
    }

    private static StateSpace space(Random random) {
        LogicGraph graph = TangledGraphs.of(random, 2 + random.nextInt(7));
        State start = random.nextInt(3) == 0 ? RandomGraphs.anyState(graph, random) : State.start(graph);
        Optional<StateSpace> space = StateSpace.of(start, MOST_STATES);
        Assume.that(space.isPresent());
        return space.get();
    }
}
