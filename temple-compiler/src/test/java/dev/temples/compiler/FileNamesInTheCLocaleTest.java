package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.convert.ConvertRequest;
import dev.temples.compiler.convert.Converted;
import dev.temples.compiler.convert.Converter;
import dev.temples.compiler.convert.recipe.Game;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.generate.JavaSource;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The locale of a bare container, in which Java cannot decode file names. A JVM takes it on at its start. */
class FileNamesInTheCLocaleTest {
    /** Converts and compiles a project, and prints all that came of it. */
    static final class Build {
        private Build() {}

        public static void main(String[] args) throws IOException, SetupException {
            Project project = new Project(Path.of(args[0]));
            Path root = project.root();
            ConvertRequest request = new ConvertRequest(
                    root, root.resolve("conversions"), project.temples(), Map.of(Game.ZELDA, root), List.of(), false);
            for (Converted dungeon : Converter.convert(request).dungeons()) {
                dungeon.write();
            }
            PrintStream out = new PrintStream(System.out, true, UTF_8);
            Compilation compilation = project.compile();
            compilation.writeReports(root.resolve("reports"));
            for (FileOutcome outcome : compilation.outcomes()) {
                out.println(outcome.summary());
                outcome.diagnostics().forEach(out::println);
            }
            compilation.sources().stream().map(JavaSource::text).forEach(out::println);
        }
    }

    @Test
    void everyFileIsCheckedUnderItsOwnName(@TempDir Path root) throws IOException, InterruptedException {
        Path temples = Files.createDirectory(root.resolve("temples"));
        write(temples, "höhle.json", Project.layout("clean", "x").replace("\"id\": \"x\"", "\"id\": null"));
        write(temples, "hühle.json", "{");
        write(temples, "öd.plan.json", "{}");
        Path graphs = Files.createDirectories(root.resolve("The Legend of Zelda/Graph Processed"));
        write(graphs, "LoZ_1.dot", """
                digraph {
                0 [label="s"]
                1 [label="K"]
                2 [label="b"]
                0 -> 1 [label=""]
                1 -> 2 [label=""]
                2 -> 1 [label=""]
                }""");
        write(
                Files.createDirectory(root.resolve("conversions")),
                "türm.json",
                "{\"zelda\": 1, \"outline\": [\"#\", \"E\"]}");

        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Build.class.getName(),
                root.toString());
        java.environment().put("LC_ALL", "C");
        Process build = java.redirectErrorStream(true).start();
        String output = new String(build.getInputStream().readAllBytes(), UTF_8);

        assertThat(build.waitFor()).as(output).isZero();
        assertThat(output)
                .contains(
                        "türm: finishable",
                        "höhle: finishable",
                        "class HohleTemple",
                        "temples/hühle.json:[1,",
                        "plan has no öd.json")
                .doesNotContainIgnoringCase("\uFFFD")
                .doesNotContainIgnoringCase("fffd");
        try (Stream<Path> files = Files.walk(root)) {
            assertThat(files.map(PathText::name)).contains("höhle.layout.json", "türm.layout.json");
        }
    }

    private static void write(Path folder, String name, String text) throws IOException {
        Files.writeString(Path.of(URI.create(URI.create(folder.toUri() + name).toASCIIString())), text);
    }
}
