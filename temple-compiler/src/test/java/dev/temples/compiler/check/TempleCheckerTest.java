package dev.temples.compiler.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import dev.temples.moves.Move;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What fails after the solver has spoken leaves its verdict in sight. */
class TempleCheckerTest {
    private static final Path FILE = Path.of("pen.json");
    private static final String PEN = """
            {"maze": [["G", "E", "pen"]], "rooms": {"G": {"type": "goal"}, "pen": {"type": "empty"},
              "E": {"type": "entrance", "sides": {"east": "one-way"}}}}
            """;

    private final SourcedTemple source = TempleFile.read(FILE, PEN.getBytes(UTF_8), new Diagnostics())
            .temple()
            .orElseThrow();

    @Test
    void aFaultInTheRepairsKeepsTheVerdictAndItsPlay() {
        CheckedTemple checked = TempleChecker.check(
                source,
                List.of(),
                solution -> {
                    throw new IllegalStateException();
                },
                List.of(),
                new CheckOptions(Solver.DEFAULT_BUDGET, Map.of(), Set.of(), false, true));

        assertThat(checked.solution().verdict()).isEqualTo(Verdict.SOFTLOCK);
        assertThat(checked.findings()).hasSize(2);
        assertThat(checked.findings().get(0).details().get(0)).endsWith("the temple is lost here");
        assertThat(checked.findings().get(1).message())
                .startsWith("the verdict stands, but the search for repairs stopped because of a bug in Temples");
    }

    @Test
    void aFaultInTheExplanationKeepsTheVerdict() {
        Move illegal = new Move.Take(new Position("1F", 0, 2));

        List<Diagnostic> found = TempleChecker.audit(
                source, new Solution(Verdict.SOFTLOCK, List.of(illegal), false, 0), Solver.DEFAULT_BUDGET);

        assertThat(found).extracting(Diagnostic::ruleId).containsExactly("softlock", "invalid");
        assertThat(found.get(1).message()).startsWith("the verdict stands, but the audit stopped");
    }
}
