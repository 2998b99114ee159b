package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.model.Temple;
import dev.temples.solve.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The cases of mechanics and of unread logic get their known results, and their layouts read back. */
class MechanicsCasesTest {
    @TestFactory
    Stream<DynamicTest> unchecked() throws IOException {
        return casesIn("unchecked");
    }

    @TestFactory
    Stream<DynamicTest> mechanics() throws IOException {
        return casesIn("mechanics");
    }

    @TestFactory
    Stream<DynamicTest> mechanicsAtScale() throws IOException {
        return casesIn("mechanics-scale");
    }

    @TestFactory
    Stream<DynamicTest> games() throws IOException {
        return casesIn("games");
    }

    @TestFactory
    Stream<DynamicTest> gamesAtScale() throws IOException {
        return casesIn("games-scale");
    }

    private static Stream<DynamicTest> casesIn(String folder) throws IOException {
        JsonNode answers = new ObjectMapper()
                .readTree(Project.CASES.resolve(folder + ".expected.json").toFile());
        return answers.propertyStream()
                .map(answer -> dynamicTest(
                        folder + "/" + answer.getKey(),
                        () -> check(
                                Project.CASES.resolve(folder).resolve(answer.getKey() + ".json"), answer.getValue())));
    }

    private static void check(Path file, JsonNode answer) {
        LoadedTemple loaded = TempleFiles.load(file);
        List<String> rules =
                answer.path("rules").valueStream().map(JsonNode::asText).toList();
        String verdict = answer.path("verdict").asText("finishable");

        assertThat(loaded.verdict().keyword()).as("%s", loaded.problems()).isEqualTo(verdict);
        assertThat(loaded.problems().stream().map(Diagnostic::ruleId)).containsAll(rules);
        if (!rules.isEmpty() || !verdict.equals("finishable")) {
            assertThat(loaded.passes()).isFalse();
        } else if (!file.toString().contains("mechanics-scale")) {
            // The large cases are random, and may have rooms that nothing leads to.
            assertThat(loaded.problems()).noneMatch(finding -> finding.severity() == Severity.ERROR);
        }
        Temple temple = loaded.temple().orElseThrow();
        if (answer.has("missable")) {
            assertThat(Solver.decide(temple, Solver.DEFAULT_BUDGET).missable())
                    .map(missed -> missed.loot().tile().toString())
                    .containsExactlyElementsOf(answer.get("missable")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
            assertThat(loaded.problems())
                    .filteredOn(finding -> finding.severity() == Severity.ERROR)
                    .map(Diagnostic::ruleId)
                    .isEqualTo(rules);
        }
        byte[] layout = TempleFiles.toLayout(temple).getBytes(UTF_8);
        assertThat(TempleFile.read(file, layout, new Diagnostics())
                        .temple()
                        .orElseThrow()
                        .temple())
                .isEqualTo(temple);
    }
}
