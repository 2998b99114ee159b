package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.read.map.editor.LegendDraft;
import dev.temples.compiler.starter.Schemas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Whole maps, as the editors save them, through the whole compiler. */
class MapCasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases/maps");

    @TestFactory
    Stream<DynamicTest> eachCaseGetsItsVerdictAndSuitsTheSchema() throws IOException {
        return Stream.concat(cases("maps"), cases("shapes"));
    }

    private static Stream<DynamicTest> cases(String folder) throws IOException {
        JsonNode answers = Schemas.JSON.readTree(
                CASES.resolveSibling(folder + ".expected.json").toFile());
        assertThat(answers).isNotEmpty();
        return answers.propertyStream()
                .map(answer -> dynamicTest(answer.getKey(), () -> {
                    Path file = CASES.resolveSibling(folder).resolve(answer.getKey() + ".json");
                    LoadedTemple loaded = TempleFiles.load(file);
                    List<String> rules = answer.getValue()
                            .get("rules")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList();
                    assertThat(loaded.verdict().keyword())
                            .as("%s", loaded.problems())
                            .isEqualTo(answer.getValue().get("verdict").asText());
                    assertThat(loaded.problems()).extracting(Diagnostic::ruleId).containsAll(rules);
                    assertThat(loaded.passes())
                            .as("%s", loaded.problems())
                            .isEqualTo(rules.isEmpty() || rules.equals(List.of("dangling-warp")));
                    assertThat(Schemas.complaints("legend", Schemas.JSON.readTree(file.toFile())))
                            .isEmpty();
                }));
    }

    @Test
    void aDraftLeavesNoThingOutAndTheBuildNamesEachRuleToFillIn() throws IOException {
        String draft = LegendDraft.of(
                        CASES.resolve("draft.json"), "two-colours.tmx", new DiskFiles(Path.of("")), new Diagnostics())
                .orElseThrow()
                .replace("\"map\":", "\"empty\": \"floor\", \"map\":");
        assertThat(Schemas.complaints("legend", Schemas.JSON.readTree(draft))).isEmpty();
        String map = Files.readString(CASES.resolve("two-colours.tmx"));
        List<String> lines = draft.lines().toList();

        List<Diagnostic> unfilled = MapReading.of(Map.of("temple.json", draft, "two-colours.tmx", map))
                .problems();
        assertThat(unfilled)
                .hasSize((int) lines.stream()
                        .filter(line -> line.matches("\\s*\\{.*\"is\": \"\\?\".*"))
                        .count())
                .isNotEmpty()
                .allMatch(problem -> problem.message().contains("still to be filled in")
                        && lines.get(problem.location().line() - 1).contains("\"?\""));

        String filled = draft.replace("\"is\": \"?\"", "\"is\": \"ignore\"");
        assertThat(MapReading.of(Map.of("temple.json", filled, "two-colours.tmx", map))
                        .problems())
                .extracting(Diagnostic::message)
                .allMatch(message -> message.startsWith("nothing in the map is a"));
    }
}
