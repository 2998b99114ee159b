package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.temples.audit.Audit;
import dev.temples.audit.Rule;
import dev.temples.model.Temple;
import dev.temples.solve.Bottleneck;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Temples with many kept items, a very long corridor, crowded floors with one-way locks, and full floors with switches. */
class HardCasesTest {
    @TestFactory
    Stream<DynamicTest> aHundredthOfTheBudgetDecidesEach() throws IOException {
        List<Path> files;
        try (Stream<Path> listed = Files.list(Project.CASES.resolve("hard"))) {
            files = listed.sorted().toList();
        }
        assertThat(files).isNotEmpty();
        return files.stream()
                .map(file -> dynamicTest(
                        file.getFileName().toString(),
                        () -> assertThat(Solver.verdict(
                                        TempleFiles.load(file).temple().orElseThrow(), Solver.DEFAULT_BUDGET / 100))
                                .isEqualTo(Verdict.FINISHABLE)));
    }

    @ParameterizedTest
    @CsvSource({
        "floor-144-0, SOFTLOCK",
        "floor-144-3, FINISHABLE",
        "floor-144-4, SOFTLOCK",
        "floor-196-0, SOFTLOCK",
        "floor-196-1, SOFTLOCK",
        "row-with-a-locked-trap, FINISHABLE",
        "row-with-five-traps, FINISHABLE",
        "wings-with-four-traps, FINISHABLE"
    })
    void aTenthDecidesFullFloorsAndTrapsAndMoreChangesNothing(String name, Verdict verdict) throws IOException {
        Temple temple = edge(name);

        Solution solution = Solver.solve(temple, Solver.DEFAULT_BUDGET / 10);

        assertThat(solution.verdict()).isEqualTo(verdict);
        assertThat(solution.lostEarlier()).isFalse();
        assertThat(Solver.solve(temple, 100 * Solver.DEFAULT_BUDGET)).isEqualTo(solution);
    }

    @Test
    void aSearchThatRunsOutSaysWhatCostMost() throws IOException {
        Temple temple = edge("floor-196-1");

        Solution solution = Solver.solve(temple, 3_000_000);

        Bottleneck bottleneck = solution.bottleneck().orElseThrow();
        assertThat(bottleneck.lack()).isEqualTo(Bottleneck.Lack.STEPS);
        assertThat(Audit.findings(temple, solution, 3_000_000))
                .filteredOn(finding -> finding.rule() == Rule.UNDECIDED)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.message()).contains("used up its budget of 3000000 steps");
                    assertThat(finding.details().get(0)).contains(bottleneck.switches());
                    assertThat(finding.rooms()).isNotEmpty().isEqualTo(bottleneck.places());
                });
    }

    private static Temple edge(String name) throws IOException {
        return TempleFiles.load(Project.CASES.resolve("edge/" + name + ".json"))
                .temple()
                .orElseThrow();
    }
}
