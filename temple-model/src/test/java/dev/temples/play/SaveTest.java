package dev.temples.play;

import static dev.temples.play.Crypt.MAX;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.model.Chore;
import dev.temples.model.Item;
import dev.temples.model.RoomType;
import dev.temples.model.TempleBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class SaveTest {
    private final ObjectMapper json = new ObjectMapper();
    private final MemoryBoard board = Crypt.board();

    @Test
    void versionOneIsWrittenAndReadAsCommitted() throws IOException {
        Run played = Run.enter(Crypt.temple(), MAX, board, Save.NEW.withPegasus("wind-temple"));
        Crypt.toTheVault(played).take();
        assertThat(json.readTree(json.writeValueAsString(played.save()))).isEqualTo(json.readTree(versionOne()));

        Run loaded = load(versionOne());

        assertThat(loaded.hero()).isEqualTo(played.hero());
        assertThat(loaded.hero().items()).contains(Item.BOSS_KEY);
        assertThat(loaded.gold()).isEqualTo(5);
        assertThat(loaded.save()).isEqualTo(played.save());
    }

    @Test
    void anotherLayoutStartsAgainAndKeepsThePegasi() {
        Run before = Crypt.enter(board);
        Crypt.toTheMasterRoom(before);
        before.take();
        TempleBuilder changed = Crypt.builder();
        changed.edit(Crypt.NOOK).type(RoomType.KEY);

        Run after = Run.enter(changed.build(), MAX, board, before.save());

        assertThat(after.arrival().events()).startsWith(new Event.Restarted());
        assertThat(after.visited()).containsExactly(Crypt.ENTRANCE);
        assertThat(after.hero().items()).isEmpty();
        assertThat(after.hero().taken()).isEmpty();
        assertThat(after.save().pegasi()).containsExactly("crypt");
    }

    @Test
    void aChangedNameOrChoreKeepsTheSave() {
        Run before = Crypt.toTheVault(Crypt.enter(board));
        TempleBuilder renamed = Crypt.builder().name("The Tomb");
        renamed.edit(Crypt.GUARD).name("Lodge").chore(Chore.of("moth", 1));

        assertThat(Run.enter(renamed.build(), MAX, board, before.save()).save()).isEqualTo(before.save());
    }

    @Test
    void aNewerVersionIsRefusedAsSuchEvenWithNewFields() throws IOException {
        String newer = versionOne()
                .replace("\"version\": 1", "\"version\": 2, \"mounts\": []")
                .replace("pegasi", "prizes");

        assertThatThrownBy(() -> load(newer))
                .hasRootCauseInstanceOf(SaveException.class)
                .hasMessageContaining("The save is of version 2, and this game reads up to version 1");
    }

    @Test
    void aSaveWithAMissingValueIsRefusedOnLoading() throws IOException {
        assertDamaged("\"version\": 1,", "", "it has no version");
        assertDamaged("\"pegasi\": [\"wind-temple\"],", "", "\"pegasi\" is missing");
        assertDamaged("\"room\": \"1F:0,2\",", "", "\"room\" is missing");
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

        assertThatThrownBy(() -> new Save(1, List.of(), List.of(), List.of(run, run)))
                .hasMessageContaining("two runs in crypt");
    }

    private void assertDamaged(String text, String replacement, String words) throws IOException {
        String damaged = versionOne().replace(text, replacement);
        assertThatThrownBy(() -> load(damaged)).hasMessageContainingAll("The save is damaged", words);
    }

    private Run load(String text) throws IOException {
        return Run.enter(Crypt.temple(), MAX, board, json.readValue(text, Save.class));
    }

    private static String versionOne() throws IOException {
        try (InputStream fixture = SaveTest.class.getResourceAsStream("save-v1.json")) {
            return new String(fixture.readAllBytes(), UTF_8);
        }
    }
}
