package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.compiler.files.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFolderTest {
    private Path folder;

    @BeforeEach
    void fill(@TempDir Path root) throws IOException {
        Project project = new Project(root);
        for (String file : List.of(
                "b.json",
                "b.plan.json",
                "A.JSON",
                "notes.txt",
                "._b.json",
                ".idea/x.json",
                "d/c.json",
                "d/e/f+.json",
                "out/report.json")) {
            project.write(file, "{}");
        }
        folder = project.write("out/.temples-files", "report.json\n").temples();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''          | ''             | A b c f+
            *.json      | ''             | b
            **/*.json   | ''             | b c f+
            d           | ''             | c f+
            ./d/        | **/e/**        | c
            d\\e\\f+.json | ''           | f+
            ''          | ?.json         | A c f+
            ''          | **/*.plan.json | A b c f+
            b           | ''             | ''
            *           | ''             | A b
            ''          | *              | c f+
            d/*         | ''             | c
            ?           | ''             | ''
            ?/          | ''             | c f+
            d/**        | ''             | c f+
            */**        | ''             | A b c f+
            ''          | b.json/**      | A c f+
            **          | **/e           | A b c
            d/**/*.json | ''             | c f+
            %regex[d/\\w[.].*] | ''      | c
            ''          | %regex[.*/.*]  | A b
            %ant[d/*]   | ''             | c
            """)
    void selectsByPattern(String include, String exclude, String stems) throws SetupException {
        assertThat(String.join(
                        " ",
                        scan().select(List.of(include), List.of(exclude)).stream()
                                .map(SourceFile::stem)
                                .toList()))
                .isEqualTo(stems);
    }

    @Test
    void aPlanFollowsItsTemple() throws SetupException {
        assertThat(scan().select(List.of("b.json"), List.of("*.plan.json")))
                .containsExactly(new SourceFile(folder.resolve("b.json"), List.of(folder.resolve("b.plan.json"))));
    }

    @Test
    void refusesWhatIsNoFolderOfTemples() {
        assertThatThrownBy(() -> SourceFolder.scan(folder.resolve("gone"), Optional.empty()))
                .hasMessageContaining("does not exist");
        assertThatThrownBy(() -> SourceFolder.scan(folder.resolve("b.json"), Optional.empty()))
                .hasMessageContaining("is not a folder");
        assertThatThrownBy(() -> SourceFolder.scan(folder, Optional.of(folder.resolve("d/.."))))
                .hasMessageContaining("a folder of their own");
    }

    @ParameterizedTest
    @CsvSource({"%regex[(], no regular expression", "%regex[a{1, no closing", "!drafts/**, does not negate"})
    void refusesAPatternThatItCannotHonour(String pattern, String cause) {
        assertThatThrownBy(() -> scan().select(List.of(), List.of(pattern))).hasMessageContainingAll(pattern, cause);
    }

    @Test
    void aPlanFollowsItsTempleWhateverTheirEndings() throws Exception {
        for (String name : List.of("x.jsonc", "x.plan.json", "y.json", "y.plan.JSONC")) {
            Files.writeString(folder.resolve(name), "{}");
        }
        List<SourceFile> expected = List.of(
                new SourceFile(folder.resolve("x.jsonc"), List.of(folder.resolve("x.plan.json"))),
                new SourceFile(folder.resolve("y.json"), List.of(folder.resolve("y.plan.JSONC"))));
        assertThat(scan().select(List.of("x*", "y*"), List.of())).isEqualTo(expected);
        assertThat(find("x.plan.json", "y.json", "x.jsonc")).isEqualTo(expected);
    }

    @Test
    void findsEachTempleOfFilesAndFoldersOnce() throws Exception {
        assertThat(find("d/c.json", "b.json", "d")).map(SourceFile::stem).containsExactly("c", "b", "f+");
        assertThatThrownBy(() -> find("gone.json")).hasMessageEndingWith("gone.json does not exist.");
    }

    @Test
    void findsTheTemplesAmongItsOwnReportsAndNoReportAtTheTop() throws Exception {
        Files.writeString(folder.resolve("out/wip.json"), "{}");
        Files.writeString(folder.resolve(".temples-files"), "A.JSON\n");

        assertThat(scan().select(List.of(), List.of())).map(SourceFile::stem).containsExactly("b", "c", "f+", "wip");
    }

    @Test
    void passesOverTheReportsOfAnotherBuildButNoOtherFileAmongThem() throws Exception {
        Files.writeString(folder.resolve("d/.temples-files"), "e/f+.json\n");
        assertThat(scan().select(List.of("d"), List.of())).map(SourceFile::stem).containsExactly("c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"layers": [{"map": 1}], "tiledversion": "1.10", "type": "map"} | false
            {"object": {}, "type": "template"}                              | false
            {"name": "walls", "tilewidth": 16}                              | false
            {"__header__": {}, "levels": []}                                | false
            {"type": "map", "tilewidth": 16, "rooms": {}}                   | true
            {"type": "map", "legend": []}                                   | true
            {"type": "cave"}                                                | true
            {"type": "map", "layers": [                                     | true
            """)
    void anEditorsFileIsNoTemple(String json, boolean taken) throws Exception {
        Files.writeString(folder.resolve("level.json"), json);
        assertThat(scan().select(List.of("level.json"), List.of())).hasSize(taken ? 1 : 0);
    }

    private List<SourceFile> find(String... paths) throws SetupException {
        return SourceFolder.find(
                Stream.of(paths).map(folder::resolve).toList(), List.of(), List.of(), Optional.empty());
    }

    private SourceFolder scan() throws SetupException {
        return SourceFolder.scan(folder, Optional.of(folder.resolve("out")));
    }
}
