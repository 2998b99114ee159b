package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenFilesTest {
    private Project project;
    private Path out;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        project = new Project(root).write("a.json", Project.layout("clean", "crypt"));
        out = Files.createDirectory(root.resolve("out"));
    }

    @Test
    void leavesUnchangedFilesAlone() throws Exception {
        build();
        FileTime longAgo = FileTime.fromMillis(86_400_000);
        for (String file : files()) {
            Files.setLastModifiedTime(out.resolve(file), longAgo);
        }
        build();
        for (String file : List.of("game/CryptTemple.java", "game/Temples.java", "crypt.layout.json")) {
            assertThat(Files.getLastModifiedTime(out.resolve(file))).isEqualTo(longAgo);
        }
    }

    @Test
    void removesItsOwnStaleFilesAndNoOthers() throws Exception {
        build();
        List<String> mine = List.of("game/OldTemple.java", "old.layout.json", "maps/crypt/mine.svg");
        for (String file : mine) {
            Files.writeString(out.resolve(file), "// Mine");
        }
        project.write("a.json", Project.layout("clean", "tomb"));
        build();
        assertThat(files()).containsAll(mine).contains("game/TombRoom.java", "tomb.layout.json");
        assertThat(files()).filteredOn(file -> file.contains("rypt")).containsExactly("maps/crypt/mine.svg");
    }

    @Test
    void leavesOtherPackagesAndCopiesOfItsClasses() throws Exception {
        build();
        Files.copy(out.resolve("game/CryptTemple.java"), out.resolve("game/MyCrypt.java"));
        Files.copy(out.resolve("game/CryptTemple.java"), out.resolve("CryptTemple.java"));
        List<String> before = files();

        project.compile(Settings.DEFAULT, Optional.of("game.act2")).writeSources(out);
        assertThat(files()).containsAll(before).contains("game/act2/Temples.java");

        project.write("a.json", Project.layout("clean", "tomb"));
        build();
        assertThat(files())
                .filteredOn(file -> file.contains("Crypt"))
                .containsExactly(
                        "CryptTemple.java",
                        "game/MyCrypt.java",
                        "game/act2/CryptRoom.java",
                        "game/act2/CryptTemple.java");
    }

    @Test
    void removesAnEarlierPackageFromAFolderOfItsOwn() throws Exception {
        build();

        project.compile(Settings.DEFAULT, Optional.of("other")).replaceSources(out);

        assertThat(out.resolve("game")).doesNotExist();
        assertThat(out.resolve("other/Temples.java")).exists();
    }

    @Test
    void overwritesNoHandWrittenFile() throws Exception {
        Path java = Files.writeString(Files.createDirectory(out.resolve("game")).resolve("Temples.java"), "mine");
        Path page = Files.writeString(out.resolve("index.html"), "mine");
        Compilation compilation = project.compile();

        assertThatThrownBy(() -> compilation.writeSources(out)).hasMessageContaining("Temples.java was not generated");
        assertThatThrownBy(() -> compilation.writeReports(out)).hasMessageContaining("index.html was not generated");
        assertThat(files()).containsExactly("game/Temples.java", "index.html");
        assertThat(java).hasContent("mine");
        assertThat(page).hasContent("mine");
    }

    @Test
    void deletesNothingOutsideTheFolder() throws Exception {
        Files.writeString(out.resolve(".temples-files"), "../temples/a.json\n");
        assertThatThrownBy(this::build).hasMessageContaining("lies outside");
        assertThat(project.temples().resolve("a.json")).exists();
    }

    @Test
    void saysWhenAFolderCannotBeWritten() throws Exception {
        Path file = Files.writeString(out.resolve("file"), "");
        assertThatThrownBy(() -> project.compile().writeReports(file))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("Cannot write")
                .hasMessageContaining("a file stands where a folder must be");
    }

    @ParameterizedTest
    @CsvSource({
        "game/Temples.java, ''",
        "game/CryptRoom.java, // Gener",
        "index.html, ''",
        "report.json, {",
        ".temples-files, ''"
    })
    void healsAFileThatACrashCutShort(String file, String rest) throws Exception {
        build();
        Files.writeString(out.resolve(file), rest);
        build();
        assertThat(Files.readString(out.resolve(file))).startsWith(rest).hasSizeGreaterThan(rest.length() + 20);
    }

    @Test
    void removesTheDraftsOfAKilledBuildButNotOfARunningOne() throws Exception {
        build();
        String running = ".temples-draft-" + ProcessHandle.current().pid() + "-1";
        String killed = ".temples-draft-" + Integer.MAX_VALUE + "-1";
        for (String draft : List.of(running, "game/" + killed, "maps/crypt/" + killed)) {
            Files.writeString(out.resolve(draft), "half");
        }
        project.compile().writeReports(out);
        assertThat(out.resolve("maps/crypt/" + killed)).doesNotExist();
        build();
        assertThat(files()).filteredOn(file -> file.contains("draft")).containsExactly(running);
    }

    private void build() throws SetupException {
        Compilation compilation = project.compile();
        compilation.writeSources(out);
        compilation.writeReports(out);
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.walk(out)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> out.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
