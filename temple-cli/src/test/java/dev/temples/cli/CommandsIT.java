package dev.temples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.temples.cli.Desk.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the built jar as a process. */
class CommandsIT {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Desk desk;

    @BeforeEach
    void layTheDesk(@TempDir Path root) throws IOException {
        desk = new Desk(root);
    }

    @Test
    void initGivesATempleThatPassesAndOverwritesNothing() throws Exception {
        assertThat(desk.run(0, "init").out()).contains("Wrote starter.json");
        List<Path> files = desk.files();
        assertThat(desk.run(0, "check").out()).contains(": finishable", "1 temple passes.");
        assertThat(desk.files()).isEqualTo(files);

        Path starter = desk.write("starter.json", "mine");
        assertThat(desk.run(0, "init").out()).contains("Kept your starter.json");
        assertThat(starter).hasContent("mine");
    }

    @Test
    void initDraftsALegendBesideTheUser() throws Exception {
        desk.copy("maps/crystal-pen.tmx", "my maps/keep.tmx");
        desk.run(0, "init", "--map", "my maps/keep.tmx");
        assertThat(desk.folder.resolve("keep.json")).content().contains("\"my maps/keep.tmx\"", "\"legend\"");
        assertThat(desk.run(2, "check", "my maps/keep.tmx").err()).contains("is an editor's file");
    }

    @Test
    void aTrapFailsOnItsLineAndIsStillReported() throws Exception {
        desk.copy("layouts/wasted-key.json", "world one/trap.json");
        assertThat(desk.run(1, "check", "world one", "--report", "my report").out())
                .containsPattern("error: world one/trap.json:\\[\\d+,\\d+] softlock")
                .contains("Report: my report/index.html");
        assertThat(desk.folder.resolve("my report/index.html")).isNotEmptyFile();
    }

    @Test
    void takesEverySetting() throws Exception {
        String clean = Files.readString(Desk.CASES.resolve("layouts/locked-stairs.json"));
        desk.write("a.json", clean.replaceFirst("\\{", "{\"music\": 1,"));
        desk.write("notes.json", "[]");
        assertThat(desk.run(1, "check", "a.json").out()).contains("add this option: --own-keys=music");
        desk.run(0, "check", "--own-keys=music", "--excludes", "notes.*");
        desk.run(1, "check", "--severities", "unchecked-key=warning", "--fail-on-warning", "a.json");
        assertThat(desk.run(0, "check", "--fail-on-error=false", "--search-budget=1")
                        .out())
                .contains(": undecided", "DO NOT SHIP IT");
    }

    @ParameterizedTest
    @CsvSource({
        "'', Usage: temples",
        "chekc, Did you mean check",
        "check, There is no temple",
        "check gone.json, gone.json does not exist",
        "check --format xml, must be text",
        "watch gone, gone does not exist",
        "watch --severities softlock=off, softlock",
        "fix, FILE",
        "generate --package-name 1st --output java, --package-name",
        "init --map gone.ldtk, gone.ldtk"
    })
    void badUsageEndsWith2(String arguments, String message) throws Exception {
        Run run = desk.run(2, arguments.isEmpty() ? new String[0] : arguments.split(" ", -1));
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void jsonIsTheReportsOwn() throws Exception {
        desk.copy("layouts/wasted-key.json", "trap.json");
        String out =
                desk.run(1, "check", "--format", "json", "--report", "report").out();
        assertThat(JSON.readTree(out).at("/temples/0/verdict").asText()).isEqualTo("softlock");
        assertThat(desk.folder.resolve("report/report.json")).hasContent(out);
    }

    @Test
    void sarifIsValidAndPointsAtTheTrap() throws Exception {
        Path trap = desk.copy("layouts/wasted-key.json", "a world/trap #1.json");
        desk.write("cut.json", "{\"maze\": ");
        String outside =
                Desk.CASES.resolve("maps/crystal-pen.json").toAbsolutePath().toString();
        JsonNode log = JSON.readTree(
                desk.run(1, "check", "--format=sarif", ".", outside).out());

        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(JSON.readTree(getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")));
        assertThat(schema.validate(log)).isEmpty();
        assertThat(schema.validate(log.<ObjectNode>deepCopy().put("version", "2")))
                .isNotEmpty();

        List<JsonNode> traps = new ArrayList<>();
        for (JsonNode result : log.at("/runs/0/results")) {
            if (result.get("ruleId").asText().equals("softlock")) {
                traps.add(result.at("/locations/0/physicalLocation"));
            }
        }
        assertThat(traps.get(0).at("/artifactLocation/uri").asText()).isEqualTo("a%20world/trap%20%231.json");
        assertThat(Files.readAllLines(trap)
                        .get(traps.get(0).at("/region/startLine").asInt() - 1))
                .contains("locked");
        assertThat(traps.get(1).at("/artifactLocation/uri").asText())
                .startsWith("file:/")
                .endsWith("crystal-pen.tmx");
    }

    @ParameterizedTest
    @CsvSource({"check --format sarif gone.json, gone.json does not exist", "check --format=sarif --nope, --nope"})
    void sarifTellsOfARunThatCouldNotBeMade(String arguments, String reason) throws Exception {
        JsonNode run =
                JSON.readTree(desk.run(2, arguments.split(" ", -1)).out()).at("/runs/0/invocations/0");

        assertThat(run.get("executionSuccessful").asBoolean(true)).isFalse();
        assertThat(run.at("/toolExecutionNotifications/0/message/text").asText())
                .contains(reason);
    }

    @Test
    void generatesJavaThatCompilesButNotForATrap() throws Exception {
        String[] generate = {"generate", "--package-name", "com.example", "--output", "my java"};
        desk.copy("layouts/wasted-key.json", "a.json");
        desk.run(1, generate);
        assertThat(desk.folder.resolve("my java")).doesNotExist();

        desk.copy("layouts/clean.json", "a.json");
        desk.run(0, generate);
        List<String> javac = new ArrayList<>(List.of("-cp", desk.jar.toString()));
        desk.files().stream()
                .map(Path::toString)
                .filter(file -> file.endsWith(".java"))
                .forEach(javac::add);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)))
                .isZero();
        assertThat(desk.folder.resolve("my java/com/example/CleanTemple.class")).exists();
    }

    @Test
    void fixListsShowsAndApplies() throws Exception {
        Path trap = desk.copy("layouts/wasted-key.json", "a trap.json");
        assertThat(desk.run(1, "fix", "a trap.json").out()).contains("\n1. ", "\n2. ");
        assertThat(desk.run(0, "fix", "a trap.json", "--repair", "2", "--dry-run")
                        .out())
                .contains("+++ a trap.json", "@@ -");
        assertThat(trap).hasSameTextualContentAs(Desk.CASES.resolve("layouts/wasted-key.json"));
        desk.run(0, "fix", "a trap.json", "--repair", "2");

        desk.copy("dungeons/key-short.json", "short.json");
        assertThat(desk.run(0, "fix", "short.json", "--repair=1").out()).contains("Wrote short.plan.json");
        assertThat(desk.run(0, "check").out()).contains("2 temples pass.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalGetsColourUnlessItAsksForNone() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/script")));
        desk.copy("layouts/wasted-key.json", "trap.json");
        ProcessBuilder check = desk.command("check");
        String line = check.command().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        check.command("script", "--quiet", "--return", "--command", line, "/dev/null");
        check.environment().put("TERM", "xterm");
        check.environment().remove("NO_COLOR");
        assertThat(desk.run(check).out()).contains("\033[31merror:\033[0m");
        check.environment().put("NO_COLOR", "1");
        assertThat(desk.run(check).out()).contains("error:").doesNotContain("\033");
    }
}
