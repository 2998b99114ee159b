package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.compiler.files.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
        folder = project.temples();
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

    private SourceFolder scan() throws SetupException {
        return SourceFolder.scan(folder, Optional.of(folder.resolve("out")));
    }
}
