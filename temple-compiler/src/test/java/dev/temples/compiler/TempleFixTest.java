package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.compiler.FixResult.Status;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Temple;
import dev.temples.play.Fingerprint;
import dev.temples.play.StoredTemple;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TempleFixTest {
    private static final Path OLD = Path.of("src/test/resources/fix/old-keys.json");
    private static final String LATER_KEYS =
            "switches,spent,brings,mayBring,restart,passages,sets,onEnter,onTake,automatic,ownKeys";
    private static final Settings LENIENT =
            new Settings(Settings.DEFAULT.searchBudget(), Severities.DEFAULT, false, false);

    @TempDir
    Path folder;

    @Test
    void anOldFileBecomesTheTempleThatTheFirstReleaseReadInIt() throws Exception {
        Path file = copy(OLD);
        assertThat(move(file, LATER_KEYS).status()).isEqualTo(Status.DONE);

        assertThat(file).hasSameBinaryContentAs(OLD.resolveSibling("old-keys.moved.json"));
        Temple temple = TempleFiles.load(file).temple().orElseThrow();
        // Both as that release gave them for the file before the move.
        assertThat(Fingerprint.of(temple)).isEqualTo("2a5351ae71f5b5ea");
        assertThat(StoredTemple.of(temple).edition()).isEqualTo("bef4b80d2ee5e334");
        assertThat(move(file, LATER_KEYS).lastWord()).contains("no key to move");
    }

    @Test
    void theErrorsCommandMakesTheFileReadAndTheLogNamesWhatStillCounts() throws Exception {
        Path file = copy(OLD);
        String errors = TempleFiles.load(file).problems().toString();
        String keys = errors.replaceAll("(?s).*-Dtemples.moveKeys=([\\w,]*\\w).*", "$1");
        assertThat(move(file, keys).lastWord()).startsWith("Wrote").containsPattern("; uses .*restart");
    }

    @Test
    void aKeyThatWasAlwaysTheFormatsStays() throws Exception {
        Path file = copy(OLD.resolveSibling("old-keys.moved.json"));
        move(file, "difficulty,name,items,maze,sides,type,properties,light,porch");
        assertThat(file).hasSameBinaryContentAs(OLD.resolveSibling("old-keys.moved.json"));
    }

    @Test
    void movesKeysInDungeonsAndHousesToo() throws Exception {
        String dungeon = Files.readString(Project.CASES.resolve("dungeons/ring.json"));
        Path cells = write(
                "ring.json",
                dungeon.replace("\"enemies\"", "\"sets\": 1, \"enemies\"")
                        .replace("\"rows\"", "\"sets\": 2, \"rows\""));
        Path house = write(
                "house.json",
                "{\"house\": {\"sets\": 3, \"heroes\": [{\"name\": \"Ada\", \"band\": \"kid\", \"sets\": 4}]}}");
        for (Path file : List.of(cells, house)) {
            Optional<Temple> declared = TempleFiles.load(file, Settings.DEFAULT.withOwnKeys(List.of("sets")))
                    .temple();
            assertThat(move(file, "sets").findings())
                    .extracting(Diagnostic::ruleId)
                    .doesNotContain("unchecked-key");
            assertThat(TempleFiles.load(file).temple()).isPresent().isEqualTo(declared);
        }
    }

    @Test
    void leavesAFileThatWouldStillNotRead() throws Exception {
        Path file = copy(OLD);
        FixResult result = move(file, "switches");
        assertThat(result.status()).isEqualTo(Status.FAILED);
        assertThat(result.findings().toString()).contains("\"spent\" must be a list");
        assertThat(file).hasSameBinaryContentAs(OLD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"properties\": {\"spent\": 2}", "\"properties\": 2", "\"spent\": 2", "\"cut"})
    void movesNothingOverAnotherValueOrInABrokenFile(String beside) throws Exception {
        String text = Project.layout("clean", "a").replaceFirst("\\{", "{\"spent\": 1, " + beside + ",");
        Path file = write("a.json", text);
        assertThat(move(file, "spent").status()).isEqualTo(Status.FAILED);
        assertThat(file).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"layouts", "mechanics", "dungeons"})
    void everyListedRepairMakesItsCaseFinishable(String kind) throws Exception {
        int applied = 0;
        try (Stream<Path> cases = Files.list(Project.CASES.resolve(kind))) {
            for (Path original : cases.toList()) {
                int repairs = TempleFiles.load(original)
                        .checked()
                        .map(temple -> temple.repairs().size())
                        .orElse(0);
                for (int number = 1; number <= repairs; number++, applied++) {
                    Path file = Files.copy(
                            original, Files.createTempDirectory(folder, "").resolve("a.json"));
                    assertThat(run(file, "" + number, false, LENIENT).status())
                            .as("%s %d", original, number)
                            .isEqualTo(Status.DONE);
                    assertThat(TempleFiles.load(file).verdict()).isEqualTo(Verdict.FINISHABLE);
                }
            }
        }
        assertThat(applied).isPositive();
    }

    @Test
    void aRepairKeepsEveryOtherByte() throws Exception {
        String text = "\uFEFF// Für Léa\r\n"
                + Project.layout("wasted-key", "a").replace("\n", " # so\r\n").replace("  ", "\t");
        Path file = Files.write(folder.resolve("a.jsonc"), text.getBytes(UTF_16LE));
        run(file, "1", false, Settings.DEFAULT);
        assertThat(file)
                .hasBinaryContent(text.replace("\"E03\": {\"type\": \"empty\"", "\"E03\": {\"type\": \"key\"")
                        .getBytes(UTF_16LE));
    }

    @Test
    void aDungeonsRepairGoesIntoItsPlan() throws Exception {
        Path original = Project.CASES.resolve("dungeons/key-short.json");
        Path file = copy(original);
        assertThat(run(file, "1", true, Settings.DEFAULT).lines()).contains("--- /dev/null", "+++ key-short.plan.json");
        assertThat(folder.toFile().list()).containsExactly("key-short.json");

        Path plan = write("key-short.plan.jsonc", "{\n\t\"name\": \"Short\" // for now\n}\n");
        run(plan, "1", false, Settings.DEFAULT);
        assertThat(plan)
                .content()
                .startsWith("{\n\t\"name\": \"Short\", // for now\n\t\"edits\": [\n\t\t{\"change\": ")
                .endsWith("}\n\t]\n}\n");
        assertThat(file).hasSameBinaryContentAs(original);
    }

    @Test
    void aResultThatDoesNotPassIsNotWritten() throws Exception {
        String text = Project.layout("wasted-key", "a").replaceFirst("\\{", "{\"music\": 1,");
        Path file = write("a.json", text);
        FixResult result = run(file, "1", false, Settings.DEFAULT);
        assertThat(result.status()).isEqualTo(Status.FAILED);
        assertThat(result.lastWord()).contains("-Dtemples.failOnError=false");
        FixOrder list = FixOrder.parse(file, Optional.empty(), Optional.empty(), false, Tool.MAVEN);
        assertThat(TempleFix.run(list, folder, Settings.DEFAULT, Tool.MAVEN)
                        .lines()
                        .get(2))
                .contains("It leaves unchecked-key.");
        assertThat(file).hasContent(text);
    }

    @Test
    void neverWritesAnEditorsMap() throws Exception {
        Path original = Project.CASES.resolve("maps/crystal-pen.tmx");
        Path map = copy(original);
        Path legend = copy(original.resolveSibling("crystal-pen.json"));
        assertThatThrownBy(() -> run(legend, "1", false, Settings.DEFAULT)).hasMessageContaining("in the editor");
        assertThatThrownBy(() -> run(map, "1", false, Settings.DEFAULT)).hasMessageContaining("is an editor's file");
        assertThat(map).hasSameBinaryContentAs(original);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "9", "-1", "first", "99999999999"})
    void refusesANumberThatIsNoRepairs(String number) throws Exception {
        Path file = copy(Project.CASES.resolve("layouts/wasted-key.json"));
        assertThatThrownBy(() -> run(file, number, false, Settings.DEFAULT))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining(number);
    }

    private FixResult move(Path file, String keys) throws SetupException {
        FixOrder order = FixOrder.parse(file, Optional.empty(), Optional.of(keys), false, Tool.MAVEN);
        return TempleFix.run(order, folder, Settings.DEFAULT, Tool.MAVEN);
    }

    private FixResult run(Path file, String repair, boolean dryRun, Settings settings) throws SetupException {
        FixOrder order = FixOrder.parse(file, Optional.of(repair), Optional.empty(), dryRun, Tool.MAVEN);
        return TempleFix.run(order, folder, settings, Tool.MAVEN);
    }

    private Path copy(Path original) throws IOException {
        return Files.copy(original, folder.resolve(original.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
