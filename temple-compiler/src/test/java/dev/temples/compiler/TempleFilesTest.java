package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TempleFilesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");
    private static final Path NAME = Path.of("stored.json");

    private static LoadedTemple reloaded(Temple temple) {
        LoadedTemple again = TempleFiles.load(NAME, TempleFiles.toLayout(temple).getBytes(UTF_8));
        assertThat(again.temple()).contains(temple);
        return again;
    }

    @Test
    void anEditorLoadsChangesChecksAndSaves() {
        LoadedTemple loaded = TempleFiles.load(CASES.resolve("layouts/clean.json"));
        assertThat(loaded.problems()).isEmpty();
        assertThat(loaded.passes()).isTrue();

        TempleBuilder edited = loaded.temple().orElseThrow().toBuilder();
        edited.edit(new Position("1F", 0, 1)).type(RoomType.EMPTY);
        LoadedTemple keyless = reloaded(edited.build());
        assertThat(keyless.verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(keyless.passes()).isFalse();
        assertThat(keyless.problems()).extracting(Diagnostic::ruleId).contains("unwinnable");
    }

    @Test
    void aDungeonIsDressedByThePlanBesideIt(@TempDir Path folder) throws IOException {
        Path file = Files.copy(CASES.resolve("dungeons/ring.json"), folder.resolve("ring.json"));
        assertThat(TempleFiles.load(file).problems())
                .extracting(Diagnostic::ruleId)
                .contains("map");

        Path plan = Files.writeString(
                folder.resolve("ring.plan.json"),
                "{\"name\": \"Round\", \"waivers\": [{\"rule\": \"map\", \"reason\": \"Small.\"}]}");
        LoadedTemple loaded = TempleFiles.load(file);
        assertThat(loaded.temple().orElseThrow().name()).isEqualTo("Round");
        assertThat(loaded.problems()).extracting(Diagnostic::ruleId).doesNotContain("map");
        assertThat(reloaded(loaded.temple().orElseThrow()).verdict()).isEqualTo(Verdict.FINISHABLE);

        Optional<byte[]> planBytes = Optional.of(Files.readAllBytes(plan));
        assertThat(TempleFiles.load(NAME, Files.readAllBytes(file), planBytes, Settings.DEFAULT)
                        .temple())
                .isEqualTo(loaded.temple());
    }

    @Test
    void houseAnswersGiveAHouse() {
        byte[] answers = "{\"house\": {\"heroes\": [{\"name\": \"Ann\", \"band\": \"grown-up\"}]}}".getBytes(UTF_8);
        Temple house = TempleFiles.load(NAME, answers).temple().orElseThrow();
        assertThat(house.id()).isEqualTo("stored");
        assertThat(reloaded(house).problems()).isEmpty();
    }

    @Test
    void badInputComesBackAsProblems(@TempDir Path folder) {
        for (LoadedTemple bad : new LoadedTemple[] {
            TempleFiles.load(NAME, "{\"maze\": ".getBytes(UTF_8)), TempleFiles.load(folder.resolve("gone.json"))
        }) {
            assertThat(bad.temple()).isEmpty();
            assertThat(bad.verdict()).isEqualTo(Verdict.INVALID);
            assertThat(bad.passes()).isFalse();
            assertThat(bad.problems()).extracting(Diagnostic::ruleId).containsExactly("invalid");
        }
    }

    @Test
    void aTempleThatWouldNotLoadAgainIsNotWritten() {
        TempleBuilder crypt = Temple.builder("crypt");
        crypt.room("1F", 0, 0, RoomType.LOOT).contents(Loot.of(Item.of("Bombs")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TempleFiles.toLayout(crypt.build()))
                .withMessageContaining("did you mean \"Bomb\"");
    }
}
