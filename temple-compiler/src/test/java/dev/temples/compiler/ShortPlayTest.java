package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ShortPlayTest {
    /** Reordered first, this temple's play keeps 52 moves. */
    @Test
    void spareTripsGoBeforeAPlayIsReordered() {
        Path file = Path.of("src/test/resources/plays/knot-with-spare-trips.json");

        Solution solution = Solver.solve(TempleFiles.load(file).temple().orElseThrow());

        assertThat(solution.verdict()).isEqualTo(Verdict.SOFTLOCK);
        assertThat(solution.play()).hasSizeLessThanOrEqualTo(12);
    }
}
