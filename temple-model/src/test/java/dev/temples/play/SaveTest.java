package dev.temples.play;

import static dev.temples.play.Crypt.MAX;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SaveTest {
    private final ObjectMapper json = new ObjectMapper();
    private final MemoryBoard board = Crypt.board();

    @Test
    void formatOneResumesExactlyAndIsWrittenBackInTodaysFormat() throws IOException {
        Run played = Run.enter(Crypt.temple(), MAX, board, Save.NEW.withPegasus("wind-temple"));
        Crypt.toTheVault(played).take();

        Run loaded = load(versionOne());

        assertThat(loaded.hero()).isEqualTo(played.hero());
        assertThat(loaded.hero().items()).contains(Item.BOSS_KEY);
        assertThat(loaded.gold()).isEqualTo(5);
        assertThat(loaded.save()).isEqualTo(played.save());
        assertThat(loaded.save().version()).isEqualTo(3);
    }

    @Test
    void aPatchCarriesARunOfFormatOneOnlyIfItsCellsStillFit() throws IOException {
        TempleBuilder changed = Crypt.builder();
        changed.edit(Crypt.NOOK).type(RoomType.KEY);

        Run carried = Run.enter(changed.build(), MAX, board, Save.fromText(versionOne()));
        Temple moved = Patches.moved(Crypt.temple(), cell -> new Position("1F", cell.row(), cell.col() + 1));

        Run after = Run.enter(moved, MAX, board, Save.fromText(versionOne()));

        assertThat(carried.hero().snapshot())
                .isEqualTo(load(versionOne()).hero().snapshot());
        assertThat(after.arrival().events()).startsWith(new Event.Restarted());
        assertThat(after.visited()).containsExactly(Crypt.GUARD);
        assertThat(after.hero().taken()).isEmpty();
        assertThat(after.save().pegasi()).containsExactly("wind-temple");
        assertThat(load(after.save().toText()).save())
                .isEqualTo(load(versionOne()).save());
    }

    @Test
    void aRunOfFormatOneThatCanWinOnlyFromTheEntranceIsMovedThere() throws IOException {
        TempleBuilder changed = Crypt.builder();
        changed.edit(Crypt.VAULT).needs(Direction.EAST, Item.of("Lamp")).needs(Direction.WEST, Item.of("Lamp"));
        changed.room("1F", 2, 0, RoomType.LOOT).contents(Loot.of(Item.of("Lamp")));

        Run run = Run.enter(changed.build(), MAX, board, Save.fromText(versionOne()));

        assertThat(run.arrival().events()).startsWith(new Event.MovedToEntrance());
        assertThat(run.hero().taken()).containsExactly(Crypt.GUARD, Crypt.VAULT);
        assertThat(run.hero().opened()).hasSize(1);
    }

    @Test
    void formatThreeIsWrittenAsCommittedAndFormatTwoOpensWhole() throws IOException {
        Run played = Run.enter(Cistern.builder().build(), Save.fromText(versionOne()), List.of(Cistern.ARROW));
        played.openTo(Cistern.LAIR);
        Cistern.toTheBasin(played);
        TempleBuilder patched = Cistern.builder();
        patched.room("1F", 2, 0, RoomType.EMPTY);
        Save save = Run.enter(patched.build(), played.save()).save();
        String fixture = fixture("save-v3.json");

        // The hash of the logic may change, and the check with it.
        String hashes = "(\"check\"|\"run:logic\",\"holds\"):\"\\w+\"";
        assertThat(json.readTree(save.toText()).toString().replaceAll(hashes, ""))
                .isEqualTo(json.readTree(fixture).toString().replaceAll(hashes, ""));
        assertThat(json.valueToTree(save).toString())
                .isEqualTo(json.readTree(save.toText()).toString());
        for (String text : List.of(fixture, fixture("save-v2.json"))) {
            assertThat(Save.fromText(text)).isEqualTo(json.readValue(text, Save.class));
            assertThat(Run.enter(Cistern.builder().build(), Save.fromText(text)).hero())
                    .isEqualTo(played.hero());
            assertThat(Run.enter(patched.build(), Save.fromText(text)).save().details())
                    .isEqualTo(save.details());
        }
    }

    @Test
    void anyTextSurvivesInAscii() throws IOException {
        Save odd = Save.NEW.withWoken(List.of("\"\\/\b\f\n\r\t\0 é 神 \uD83D\uDE00 \uD83D"));

        assertThat(odd.toText()).matches("[ -~]+");
        assertThat(Save.fromText(odd.toText())).isEqualTo(odd);
        assertThat(Save.fromText(json.writeValueAsString(odd))).isEqualTo(odd);
        assertThat(Save.fromText("\uFEFF" + versionOne().replace("\n", "\r\n"))).isEqualTo(Save.fromText(versionOne()));
    }

    @Test
    void aTextThatIsCutOffOrLacksAnyFieldIsRefused() throws IOException {
        String whole = Save.fromText(fixture("save-v2.json")).toText();
        List<String> damaged = new ArrayList<>(List.of("[]", "null", "[".repeat(100_000), whole + "}", "{\"\\x\"}"));
        for (int length = 0; length < whole.length(); length += 7) {
            damaged.add(whole.substring(0, length));
        }
        damaged.add(whole.replace("\"kept\"", "\"mounts\":[],\"kept\""));
        damaged.add(whole.replace("\"unplayed\":true", "\"unplayed\":1"));
        assertThat(damaged)
                .allSatisfy(
                        text -> assertThatThrownBy(() -> Save.fromText(text)).isInstanceOf(SaveException.class));

        for (String name : Pattern.compile("\"(\\w+)\":")
                .matcher(whole)
                .results()
                .map(field -> field.group(1))
                .distinct()
                .toList()) {
            JsonNode tree = json.readTree(whole);
            ((ObjectNode) tree.findParent(name)).remove(name);
            if (!name.equals("water")) {
                assertRefusedOnLoading(tree.toString(), "The save is damaged");
            }
        }
    }

    @Test
    void aRunUnderAnOldIdIsListedAndRenamedWithAllThatBelongsToIt() {
        Run before = Crypt.enter(board);
        Crypt.toTheMasterRoom(before);
        before.take();
        Temple tomb = Patches.moved(Crypt.temple(), "tomb", cell -> cell);
        Save both = Run.enter(tomb, before.save()).save();
        assertThat(both.runsOutside(List.of(tomb))).extracting(SavedRun::temple).containsExactly("crypt");

        Save renamed = both.renaming("crypt", "tomb");

        assertThat(renamed.runsOutside(List.of(tomb))).isEmpty();
        assertThat(Run.enter(tomb, renamed).hero().snapshot())
                .isEqualTo(before.hero().snapshot());
        assertThat(renamed.pegasi()).containsExactly("tomb");
        assertThat(renamed.woken()).containsExactly("tomb@1F");
        assertThat(renamed.keptRuns("tomb"))
                .extracting(RunSnapshot::run)
                .containsExactly(both.run("tomb").orElseThrow());
        assertThat(renamed.renaming("crypt", "tomb")).isEqualTo(renamed);
    }

    @Test
    void aChangedNameOrChoreKeepsTheSave() {
        Run before = Crypt.toTheVault(Crypt.enter(board));
        TempleBuilder renamed = Crypt.builder().name("The Tomb");
        renamed.edit(Crypt.GUARD).name("Lodge").chore(Chore.of("moth", 1));

        assertThat(Run.enter(renamed.build(), MAX, board, before.save()).save().runs())
                .isEqualTo(before.save().runs());
    }

    @Test
    void aNewerVersionIsRefusedAsSuchEvenWithNewFields() throws IOException {
        String newer = versionOne()
                .replace("\"version\": 1", "\"version\": 4, \"mounts\": []")
                .replace("pegasi", "prizes");

        assertRefusedOnLoading(newer, "The save is of version 4, and this game reads up to version 3");
    }

    @Test
    void aSaveWithAMissingValueIsRefusedOnLoading() throws IOException {
        assertDamaged("\"version\": 1,", "", "it has no version");
        assertDamaged("\"pegasi\": [\"wind-temple\"],", "", "\"pegasi\" is missing");
        assertDamaged("\"room\": \"1F:0,2\",", "", "\"room\" is missing");
        assertDamaged(",\n      \"justWon\": false", "", "\"justWon\" is missing");
        assertDamaged("\"1F:0,1:east\"", "null", "\"opened\" has a gap");
        assertDamaged("\"fingerprint\": \"", "\"fingerprint\": \"?", "is not a fingerprint");
    }

    @Test
    void aRunThatCannotHaveBeenPlayedIsRefusedOnEntering() throws IOException {
        assertDamaged("\"room\": \"1F:0,2\"", "\"room\": \"9F:0,2\"", "crypt has no room at 9F:0,2");
        assertDamaged("\"room\": \"1F:0,2\"", "\"room\": \"1F:0,4\"", "never entered");
        assertDamaged("1F:0,1:drop", "1F:0,1", "crypt has no loot at 1F:0,1");
        assertDamaged("1F:0,1:east", "1F:0,1:west", "crypt has no lock at 1F:0,1:west");
        assertDamaged("\"1F:0,1:drop\", ", "", "more is open in crypt than the keys and Bombs taken could open");
        assertDamaged("\"1F:0,1:east\"", "", "the hero cannot have reached 1F:0,2");
    }

    @Test
    void aDamagedRunTouchesNoQuestAndCanBeRestartedWithThePegasiKept() throws IOException {
        Save damaged =
                json.readValue(versionOne().replace("1F:0,1:east", "nowhere").replace("crypt@1F", "other"), Save.class);
        TempleBuilder crypt = Crypt.builder();
        crypt.edit(Crypt.GUARD).chore(Chore.of("moth", 1));
        MemoryBoard empty = new MemoryBoard();

        assertThatThrownBy(() -> Run.enter(crypt.build(), MAX, empty, damaged)).isInstanceOf(SaveException.class);

        assertThat(empty.quests()).isEmpty();
        assertThat(Run.enter(crypt.build(), MAX, empty, damaged.restarting("crypt"))
                        .save()
                        .pegasi())
                .containsExactly("wind-temple");
    }

    @Test
    void twoRunsInOneTempleAreRefused() {
        SavedRun run = Crypt.enter(board).save().runs().get(0);

        assertThatThrownBy(() -> new Save(1, List.of(), List.of(), List.of(run, run), null, null))
                .hasMessageContaining("two runs in crypt");
    }

    private void assertDamaged(String text, String replacement, String words) throws IOException {
        String damaged = versionOne().replace(text, replacement);
        assertThatThrownBy(() -> load(damaged)).hasMessageContainingAll("The save is damaged", words);
        assertThatThrownBy(() -> Run.enter(Crypt.temple(), Save.fromText(damaged)))
                .hasMessageContaining(words);
    }

    private void assertRefusedOnLoading(String text, String words) {
        assertThatThrownBy(() -> json.readValue(text, Save.class))
                .hasRootCauseInstanceOf(SaveException.class)
                .hasMessageContaining(words);
        assertThatThrownBy(() -> Save.fromText(text))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(words);
    }

    private Run load(String text) throws IOException {
        return Run.enter(Crypt.temple(), MAX, board, json.readValue(text, Save.class));
    }

    private static String versionOne() throws IOException {
        return fixture("save-v1.json");
    }

    private static String fixture(String name) throws IOException {
        try (InputStream fixture = SaveTest.class.getResourceAsStream(name)) {
            return new String(fixture.readAllBytes(), UTF_8);
        }
    }
}
