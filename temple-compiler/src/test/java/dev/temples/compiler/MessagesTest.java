package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.audit.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the tools print, and the SARIF file. */
class MessagesTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({"i-bombs, i-bombs, true", "Bombs, Bombs, true", "Bombs, Bow, false", "Bow, i-bombs, false"})
    void aNameThatIsBothGivenAndNeededIsNoSlip(String given, String needed, boolean passes) throws Exception {
        Compilation compilation =
                new Project(root).write("a.json", """
                {"brings": ["%s"], "maze": [["a", "b"]],
                 "rooms": {"a": {"type": "entrance", "needs": {"east": "%s"}}, "b": {"type": "goal"}}}
                """.formatted(given, needed)).compile();

        assertThat(compilation.failed()).isEqualTo(!passes);
        assertThat(compilation.messages().toString().contains("would open nothing"))
                .isEqualTo(!passes);
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource(delimiter = '|', textBlock = """
            maps/Tower.tmx       | the disk has "tower.tmx", which differs from "Tower.tmx" only in letter case
            Maps/tower.tmx       | the disk has "maps"
            maps/t\\u00f4wer.tmx | the disk has "tower.tmx"
            maps\\tower.tmx      | "\\t" in the path stands for a control character
            """)
    void aPathThatLooksRightGetsAHint(String path, String hint) throws Exception {
        Project project = new Project(root)
                .write("maps/tower.tmx", "")
                .write("a.json", "{\"map\": \"" + path + "\", \"legend\": []}");

        assertThat(project.compile().messages().toString()).contains(hint);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void noControlCharacterOfAFilesNameIsPrinted() throws Exception {
        Project project = new Project(root).write("a\033[2J.json", "{");

        assertThat(project.compile().messages().toString())
                .contains("a [2J.json:[1,")
                .doesNotContain("\033");
        assertThatThrownBy(
                        () -> SourceFolder.find(List.of(root.resolve("b\033")), List.of(), List.of(), Optional.empty()))
                .hasMessageNotContaining("\033");
    }

    @Test
    void sarifDescribesEveryRule() {
        assertThat(Rule.values())
                .allSatisfy(rule -> assertThat(Sarif.rule(rule.keyword()).keys())
                        .as("the line of %s in rules.txt", rule.keyword())
                        .contains("shortDescription", "fullDescription", "help"));
    }

    @Test
    void sarifHasPathsFromTheRepositoryAndFingerprintsThatOutlastAMove() throws Exception {
        Files.createDirectory(root.resolve(".git"));
        Project project = new Project(root.resolve("core"));

        List<String> first = sarif(project.write("a.json", "[]"));
        List<String> moved = sarif(project.write("a.json", "\n\n[]"));

        assertThat(String.join("", first)).contains("\"core/temples/a.json\"", "one object in {{ }}");
        assertThat(moved)
                .filteredOn(line -> !first.contains(line))
                .singleElement()
                .asString()
                .contains("\"startLine\": 3");
        assertThat(moved).anyMatch(line -> line.contains("partialFingerprints"));
    }

    private List<String> sarif(Project project) throws Exception {
        return Files.readAllLines(
                project.compile().writeReports(root.resolve("out")).resolveSibling("temples.sarif"));
    }
}
