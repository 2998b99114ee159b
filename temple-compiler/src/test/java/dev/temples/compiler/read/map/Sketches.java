package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Temple;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;

/** Opens a {@link Sketch} that may have findings, such as a tight gap. */
final class Sketches {
    private Sketches() {}

    static Temple temple(Sketch sketch) {
        MapReading reading = sketch.read();
        assertThat(reading.temple()).as("%s", reading.problems()).isPresent();
        return reading.temple().orElseThrow();
    }

    static Verdict verdict(Sketch sketch) {
        return Solver.solve(temple(sketch)).verdict();
    }
}
