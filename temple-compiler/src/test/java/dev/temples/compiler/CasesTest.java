package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.pipeline.FileOutcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every case gets its known verdict and rules, through the whole compiler. */
class CasesTest {
    @TestFactory
    Stream<DynamicTest> layouts() throws Exception {
        return casesIn("layouts");
    }

    @TestFactory
    Stream<DynamicTest> dungeons() throws Exception {
        return casesIn("dungeons");
    }

    @TestFactory
    Stream<DynamicTest> scale() throws Exception {
        return casesIn("scale");
    }

    private static Stream<DynamicTest> casesIn(String folder) throws IOException, SetupException {
        JsonNode answers = new ObjectMapper()
                .readTree(Project.CASES.resolve(folder + ".expected.json").toFile());
        List<SourceFile> files = SourceFolder.scan(Project.CASES.resolve(folder), Optional.empty())
                .select(List.of(), List.of());
        assertThat(files).hasSize(answers.size());
        return files.stream()
                .map(file -> dynamicTest(folder + "/" + file.stem(), () -> check(file, answers.get(file.stem()))));
    }

    private static void check(SourceFile file, JsonNode answer) {
        Request.Group group = new Request.Group(List.of(file), Optional.of("game"));
        Compilation compilation =
                TempleCompiler.compile(new Request(Path.of(""), List.of(group), Settings.DEFAULT, Tool.MAVEN));
        FileOutcome outcome = compilation.outcomes().get(0);
        List<String> rules =
                answer.get("rules").valueStream().map(JsonNode::asText).toList();

        assertThat(outcome.verdict().keyword())
                .as("%s", outcome.diagnostics())
                .isEqualTo(answer.get("verdict").asText());
        assertThat(outcome.diagnostics().stream().map(Diagnostic::ruleId)).containsAll(rules);
        if (rules.isEmpty()) {
            assertThat(outcome.diagnostics()).noneMatch(finding -> finding.severity() == Severity.ERROR);
        }
        if (!answer.get("verdict").asText().equals("finishable")) {
            assertThat(compilation.failed()).isTrue();
        }
    }
}
