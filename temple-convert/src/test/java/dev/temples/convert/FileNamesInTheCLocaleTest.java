package dev.temples.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Request;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.SourceFolder;
import dev.temples.compiler.TempleCompiler;
import dev.temples.compiler.Tool;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.convert.recipe.Game;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The locale of a bare container, in which Java cannot decode file names. A JVM takes it on at its start. */
class FileNamesInTheCLocaleTest {
    /** Converts and compiles a project, and prints all that came of it. */
    static final class Build {
        private Build() {}

        public static void main(String[] args) throws IOException, SetupException {
            Path root = Path.of(args[0]);
            Path temples = root.resolve("temples");
            ConvertRequest request = new ConvertRequest(
                    root, root.resolve("conversions"), temples, Map.of(Game.ZELDA, root), List.of(), false, false);
            for (Converted dungeon : Converter.convert(request).dungeons()) {
                dungeon.write();
            }
            PrintStream out = new PrintStream(System.out, true, UTF_8);
            List<SourceFile> files = SourceFolder.find(List.of(temples), List.of(), List.of(), Optional.empty());
            Compilation compilation = TempleCompiler.compile(new Request(
                    root, List.of(new Request.Group(files, Optional.of("game"))), Settings.DEFAULT, Tool.MAVEN));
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
        write(temples, "höhle.json", """
                {"maze": [["e", "k", "b", "m"]], "rooms": {"e": {"type": "entrance"}, "b": {"type": "boss"},
                  "k": {"type": "loot", "content": {"items": ["boss-key"]}}, "m": {"type": "master"}}}""");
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
