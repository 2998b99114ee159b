package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Finishable temples with many kept items, a very long corridor, and crowded floors with one-way locks. */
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
}
