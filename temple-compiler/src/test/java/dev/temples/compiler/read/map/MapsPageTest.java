package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Project;
import dev.temples.compiler.pipeline.FileOutcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/checking-a-map.md, whose readers compare their own log and picture with it. */
class MapsPageTest {
    private static final Path PICTURE = Path.of("../docs/images/mill.svg");
    private static final Path MILL = Path.of("../generated-temples-example/src/main/resources/maps/mill.tmx");

    @Test
    void theTrapItsPictureAndItsCureAreReal(@TempDir Path root) throws Exception {
        String page = Files.readString(Path.of("../docs/checking-a-map.md"));
        List<String> blocks = Pattern.compile("(?s)```json\\R(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
        Project project = new Project(root).write("mill.json", blocks.get(0));
        Path map = project.temples().resolve("mill.tmx");
        Files.writeString(map, Files.readString(MILL).replaceFirst("(?s)  <object id=\"6\".*?</object>\\R", ""));

        Compilation trapped = project.compile();
        FileOutcome outcome = trapped.outcomes().get(0);
        assertThat(outcome.diagnostics()).hasSize(1);
        String message = "error: " + outcome.diagnostics().get(0).toString().replace("temples/", "");
        assertThat(page).contains(outcome.summary() + "\n" + message + "\n```");
        String readme = Files.readString(Path.of("../README.md"));
        assertThat(message.lines())
                .containsSubsequence(readme.substring(readme.indexOf("error: "))
                        .lines()
                        .takeWhile(line -> !line.equals("```"))
                        .toList());
        trapped.writeReports(root.resolve("report"));
        String picture = Files.readString(root.resolve("report/maps/mill/mill.svg"));
        if (Boolean.getBoolean("updateImages")) {
            Files.writeString(PICTURE, picture);
        }
        assertThat(Files.readString(PICTURE))
                .as("run the tests with -DupdateImages=true")
                .isEqualTo(picture);

        Files.writeString(map, Files.readString(MILL));
        project.write("mill.json", blocks.get(0).replace("\"legend\": [", "\"legend\": [" + blocks.get(1) + ","));
        FileOutcome cured = project.compile().outcomes().get(0);
        assertThat(cured.diagnostics()).isEmpty();
        assertThat(page).contains("\n" + cured.summary() + "\n");
    }
}
