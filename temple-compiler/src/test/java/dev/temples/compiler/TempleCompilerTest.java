package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.files.SourceFile;
import dev.temples.compiler.generate.JavaSource;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class TempleCompilerTest {
    private Project project;

    @BeforeEach
    void start(@TempDir Path root) {
        project = new Project(root);
    }

    @Test
    void aSoundTempleGetsOneLineAndThreeClasses() throws Exception {
        Compilation compilation = project.with("clean").compile();
        assertThat(compilation.hasFaults()).isFalse();
        assertThat(only(compilation).diagnostics()).isEmpty();
        assertThat(only(compilation).summary()).matches("clean: finishable, \\d+ rooms on 1 floor");
        assertThat(only(compilation).checked().orElseThrow().winningRoute()).isNotEmpty();
        assertThat(compilation.sources())
                .extracting(JavaSource::className)
                .containsExactlyInAnyOrder("game.CleanTemple", "game.CleanRoom", "game.Temples");
    }

    @Test
    void aSoftlockIsPlacedAtItsFatalMoveWithThePlayAndRepairs() throws Exception {
        FileOutcome outcome = only(project.with("wasted-key").compile());
        CheckedTemple checked = outcome.checked().orElseThrow();
        var play = checked.solution().play();
        Diagnostic softlock = outcome.diagnostics().get(0);

        assertThat(softlock.location())
                .isEqualTo(checked.source()
                        .origin(play.get(play.size() - 1).from())
                        .location());
        assertThat(softlock.toString())
                .startsWith("temples/wasted-key.json:[")
                .contains("softlock (R2): the hero can get stuck", "<- the temple is lost here")
                .contains("- " + checked.repairs().get(0).description());
    }

    @Test
    void aKeyInASpareEntryIsOnlyAWarning() throws Exception {
        String spare = "\"rooms\": {\"spare\": {\"type\": \"key\"},";
        project.write("a.json", Project.layout("clean", "a").replace("\"rooms\": {", spare));
        assertThat(only(project.compile()).summary()).endsWith("1 floor, 1 warning");
        Settings strict = new Settings(
                Settings.DEFAULT.searchBudget(), Severities.parse(List.of("lost-loot=error")), false, true);
        assertThat(only(project.compile(strict)).summary()).endsWith("1 floor, 1 error");
    }

    @Test
    void aNameCannotBreakALineOfTheLogOrColourIt() throws Exception {
        project.write("a.json", Project.layout("wasted-key", "a\\n[INFO] \\u001b[32mb"));
        project.write(
                "b.json", "{\"name\": \"a\\nb\", \"maze\": [[\"E\"]], \"rooms\": {\"E\": {\"type\": \"entrance\"}}}");
        List<FileOutcome> outcomes = project.compile().outcomes();
        assertThat(outcomes.get(0).summary()).startsWith("a [INFO]  [32mb: softlock");
        assertThat(outcomes.get(1).diagnostics().get(0).text()).startsWith("unwinnable (R2): no play wins a b\n");
    }

    @Test
    void reportsEveryFileInOneRun() throws Exception {
        Compilation compilation = project.with("clean", "wasted-key")
                .write("a.json", "{\"maze\": [")
                .write("a.plan.json", "[")
                .write("b.plan.json", "{}")
                .write("empty.json", "")
                .compile();

        assertThat(compilation.outcomes().stream()
                        .flatMap(outcome -> outcome.diagnostics().stream())
                        .filter(diagnostic -> diagnostic.severity() == Severity.ERROR)
                        .map(error -> error.location().file().getFileName().toString()))
                .containsExactly("a.json", "a.plan.json", "b.plan.json", "empty.json", "wasted-key.json");
        assertThat(compilation.outcomes().get(1).diagnostics().get(0).message()).contains("no b.json beside it");
        assertThat(compilation.faultSummary()).isEqualTo("4 of 5 temples have errors.");

        compilation.writeReports(project.root());
        assertThat(project.root().resolve("report.json")).content().contains("temples/empty.json", "softlock");
        assertThat(project.root().resolve("wasted-key.layout.json")).exists();
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = "game")
    void twoTemplesCannotShareAnId(String packageName) throws Exception {
        Compilation compilation = project.write("a.json", Project.layout("clean", "crypt"))
                .write("b.json", Project.layout("wasted-key", "crypt"))
                .compile(Settings.DEFAULT, Optional.ofNullable(packageName));
        assertThat(compilation.outcomes())
                .extracting(FileOutcome::verdict)
                .containsExactly(Verdict.FINISHABLE, Verdict.SOFTLOCK);
        assertThat(compilation.outcomes().get(1).diagnostics())
                .filteredOn(diagnostic -> diagnostic.rule().isEmpty())
                .singleElement()
                .asString()
                .contains("temples/a.json");
    }

    @Test
    void twoTemplesCannotShareAClassName() throws Exception {
        Compilation compilation = project.write("a.json", Project.layout("clean", "boss_key"))
                .write("b.json", Project.layout("clean", "boss-key"))
                .compile();
        FileOutcome loser = compilation.outcomes().get(0);
        assertThat(compilation.failed()).isTrue();
        assertThat(loser.diagnostics().toString()).contains("BossKeyTemple", "temples/b.json");
        assertThat(loser.checked().orElseThrow().findings()).isEqualTo(loser.diagnostics());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../up", "a/b", "a\\\\b", "c:", "..", "what?", "a\\u0000b", "NUL", "com1.x"})
    void anIdThatIsNoFileNameStaysInTheReportFolder(String id) throws Exception {
        Compilation compilation =
                project.write("a.json", Project.layout("clean", id)).compile();
        compilation.writeReports(project.root().resolve("out"));
        assertThat(compilation.hasFaults()).isFalse();
        assertThat(project.root().resolve("out")).isDirectoryContaining("glob:**.layout.json");
        assertThat(project.root().toFile().list()).containsExactlyInAnyOrder("temples", "out");
    }

    @Test
    void aWarningFailsOnlyWhenAsked() throws Exception {
        project.with("unguarded");
        assertThat(project.compile().failed()).isFalse();
        assertThat(project.compile(settings(true, true)).failed()).isTrue();
        assertThat(project.compile(settings(false, true, "unguarded-boss-key=error"))
                        .failed())
                .isTrue();
        assertThat(only(project.compile(settings(false, true, "unguarded-boss-key=off")))
                        .diagnostics())
                .extracting(Diagnostic::ruleId)
                .doesNotContain("unguarded-boss-key");
    }

    @Test
    void withoutFailOnErrorAHalfBuiltTempleIsGenerated() throws Exception {
        Compilation compilation = project.with("one-key-short").compile(settings(true, false));
        assertThat(compilation.failed()).isFalse();
        assertThat(compilation.hasFaults()).isTrue();
        assertThat(compilation.sources()).extracting(JavaSource::className).contains("game.OneKeyShortTemple");
    }

    @Test
    void aPlanWaivesARule() throws Exception {
        project.with("unsealed-boss").write("unsealed-boss.plan.json", waiver("unsealed-fight"));
        Compilation compilation = project.compile(settings(false, true, "unsealed-fight=error"));
        assertThat(compilation.failed()).isFalse();
        assertThat(only(compilation).checked().orElseThrow().waived())
                .extracting(Diagnostic::ruleId)
                .containsOnly("unsealed-fight");
    }

    @Test
    void nothingWaivesAVerdict() throws Exception {
        project.with("wasted-key").write("wasted-key.plan.json", waiver("softlock"));
        assertThat(only(project.compile()).diagnostics())
                .filteredOn(diagnostic -> diagnostic.severity() == Severity.ERROR)
                .extracting(Diagnostic::ruleId)
                .contains("invalid", "softlock");
    }

    @Test
    void aTempleThatWasNeverSolvedCannotPass() throws Exception {
        project.write("a.json", Project.layout("clean", "a").replace("\"type\": \"entrance\"", "\"type\": \"empty\""))
                .write("a.plan.json", waiver("entrance"));
        Compilation compilation = project.compile(settings(false, true, "entrance=off"));
        assertThat(only(compilation).verdict()).isEqualTo(Verdict.INVALID);
        assertThat(compilation.failed()).isTrue();
    }

    @Test
    void aSpentBudgetFails() throws Exception {
        Compilation compilation = project.with("clean").compile(new Settings(1, Severities.DEFAULT, false, true));
        assertThat(only(compilation).verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(compilation.failed()).isTrue();
    }

    @Test
    void onlyJavaIsLimitedTo3000Rooms() throws Exception {
        String row = "[" + "\"x\",".repeat(60) + "],";
        project.write(
                "vast.json",
                "{\"maze\": [[\"e\"]," + row.repeat(50)
                        + "], \"rooms\": {\"e\": {\"type\": \"entrance\"}, \"x\": {\"type\": \"empty\"}}}");
        assertThat(only(project.compile()).diagnostics())
                .singleElement()
                .asString()
                .contains("3,000");
        assertThat(only(project.compile(Settings.DEFAULT, Optional.empty())).verdict())
                .isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void houseAnswersGiveATemple() throws Exception {
        Compilation compilation = project.write("home.json", """
                        {"house": {"rooms": ["kitchen", "living"], "bedrooms": 2, "bathrooms": 1, "guestRooms": 0,
                                   "heroes": [{"name": "Ada", "band": "grown-up"}]}}""").compile();
        assertThat(only(compilation).diagnostics()).isEmpty();
        assertThat(compilation.sources()).extracting(JavaSource::className).contains("game.HomeTemple");
    }

    @Test
    void aTempleWithTwoPlansIsRefused() throws Exception {
        project.with("clean").write("clean.plan.json", "{}").write("clean.plan.jsonc", "{}");
        assertThat(only(project.compile()).diagnostics())
                .singleElement()
                .asString()
                .contains("clean.plan.jsonc:[1,1]", "clean.plan.json is a plan of the same temple");
    }

    @Test
    void anOutcomeListsItsInputs() throws Exception {
        project.write("a.jsonc", "// Mine\n" + Project.layout("clean", "a")).write("a.plan.jsonc", "{}");
        FileOutcome outcome = only(project.compile());
        assertThat(outcome.verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(outcome.inputs())
                .containsExactly(
                        project.temples().resolve("a.jsonc"), project.temples().resolve("a.plan.jsonc"));
    }

    @Test
    void oneLineDeclaresTheKeysOfEveryFile() throws Exception {
        project.write("a.json", Project.layout("clean", "a").replaceFirst("\\{", "{\"music\": 1, \"tint\": 2,"))
                .write("b.json", Project.layout("clean", "b").replaceFirst("\\{", "{\"difficulty\": \"easy\","));
        Compilation compilation = project.compile(Settings.DEFAULT.withOwnKeys(List.of("tint")));

        assertThat(compilation.outcomes()).hasSize(2).allSatisfy(outcome -> {
            assertThat(outcome.verdict()).isEqualTo(Verdict.FINISHABLE);
            assertThat(outcome.diagnostics()).singleElement().asString().contains("[\"difficulty\", \"music\"]");
        });
        assertThat(compilation.ownKeysHint().orElseThrow()).endsWith("<ownKeys>tint,difficulty,music</ownKeys>");

        Compilation declared =
                project.compile(Settings.parse(Map.of(SettingKey.OWN_KEYS, "tint,difficulty,music"), Tool.MAVEN));
        assertThat(declared.hasFaults()).isFalse();
        assertThat(declared.ownKeysHint()).isEmpty();
    }

    @Test
    void tellsOfEachFileThatItHasChecked() throws Exception {
        List<SourceFile> files = SourceFolder.scan(
                        project.with("clean", "wasted-key").temples(), Optional.empty())
                .select(List.of(), List.of());
        List<SourceFile> told = new CopyOnWriteArrayList<>();
        Request.Group group = new Request.Group(files, Optional.empty());
        TempleCompiler.compile(new Request(project.root(), List.of(group), Settings.DEFAULT, Tool.MAVEN), told::add);
        assertThat(told).hasSize(2).containsExactlyInAnyOrderElementsOf(files);
        assertThat(project.root().toFile().list()).containsExactly("temples");
    }

    @Test
    void theLineNamesTheMechanicsInUse() throws Exception {
        project.write("a.json", Project.layout("clean", "a").replaceFirst("\\{", "{\"restart\": true,"));
        assertThat(only(project.compile()).summary()).endsWith("1 floor; uses restart");
    }

    @Test
    void recompilingChecksOnlyWhatChangedAndSettlesClashesAnew() throws Exception {
        project.write("a.json", Project.layout("clean", "crypt")).write("b.json", Project.layout("clean", "crypt"));
        Compilation first = project.compile();
        assertThat(first.failed()).isTrue();

        project.write("a.json", Project.layout("wasted-key", "tomb"));
        Compilation second = TempleCompiler.recompile(
                first.request(), first, Set.of(project.temples().resolve("a.json")), file -> {});
        assertThat(second.outcomes().get(0).verdict()).isEqualTo(Verdict.SOFTLOCK);
        assertThat(second.outcomes().get(1)).isSameAs(first.ownOutcomes().get(1));
        assertThat(second.outcomes().get(1).diagnostics()).isEmpty();

        Settings hasty = new Settings(1, Severities.DEFAULT, false, true);
        Request other = new Request(project.root(), first.request().groups(), hasty, Tool.MAVEN);
        assertThat(TempleCompiler.recompile(other, second, Set.of(), file -> {}).outcomes())
                .extracting(FileOutcome::verdict)
                .containsOnly(Verdict.UNDECIDED);
    }

    private static String waiver(String rule) {
        return "{\"waivers\": [{\"rule\": \"" + rule + "\", \"reason\": \"On purpose.\"}]}";
    }

    private static Settings settings(boolean failOnWarning, boolean failOnError, String... severities)
            throws SetupException {
        return new Settings(Solver.DEFAULT_BUDGET, Severities.parse(List.of(severities)), failOnWarning, failOnError);
    }

    private static FileOutcome only(Compilation compilation) {
        assertThat(compilation.outcomes()).hasSize(1);
        return compilation.outcomes().get(0);
    }
}
