package dev.temples.compiler.names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.generate.Sourced;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.TempleBuilder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomConstantsTest {
    private static List<String> constants(SourcedTemple source) {
        RoomConstants constants = RoomConstants.of(source);
        return source.temple().rooms().stream()
                .map(room -> constants.name(room.position()))
                .toList();
    }

    private static List<String> row(String... names) {
        return constants(Sourced.of(Sourced.row("t", names)));
    }

    private static Position cell(int col) {
        return new Position("1F", 0, col);
    }

    private static RoomOrigin origin(String label, int sourceCol, Optional<String> role) {
        return new RoomOrigin(Location.startOf(Path.of("t.json")), label, cell(sourceCol), role);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hera Lobby   | HERA_LOBBY
            bossKey      | BOSS_KEY
            PoD Lobby    | POD_LOBBY
            King's Hall  | KINGS_HALL
            class        | CLASS
            1F           | ROOM_1F
            1F room 0,2  | ROOM_1F_0_2
            Große Küche  | GROSSE_KUCHE
            Тайный зал   | ТАЙНЫЙ_ЗАЛ
            ダンジョン     | ダンジョン
            ???          | T0_0
            """)
    void aNameBecomesAConstant(String name, String constant) {
        assertThat(row(name)).containsExactly(constant);
    }

    @Test
    void theIdComesFirstThenTheNameTheTokenAndTheType() {
        TempleBuilder temple = Sourced.row("t", "Hall", "Pantry");
        temple.edit(cell(0)).id("lobby");
        temple.room(cell(2), RoomType.SHOP);
        temple.room(cell(3), RoomType.STAIRS_UP);
        assertThat(constants(Sourced.of(temple, Map.of(cell(3), origin("^", 3, Optional.empty())))))
                .containsExactly("LOBBY", "PANTRY", "T0_2", "STAIRS_UP");
    }

    @Test
    void everyRoomOfAClashGetsItsCell() {
        assertThat(row("boss-key", "Hall", "boss_key")).containsExactly("BOSS_KEY_1F_0_0", "HALL", "BOSS_KEY_1F_0_2");
        assertThat(row("A", "A", "A 1F 0 1"))
                .doesNotHaveDuplicates()
                .contains("A_1F_0_0")
                .doesNotContain("A_1F_0_1");
    }

    @Test
    void dressedRoomsAreNamedByTheirSourceCellsAndRoles() {
        SourcedTemple source = Sourced.of(
                Sourced.row("t", "Hera Lobby", "Shop", "Hera Lobby", "Chest", "Chest"),
                Map.of(
                        cell(0), origin("Hera Lobby", 16, Optional.empty()),
                        cell(1), origin("Hera Lobby", 16, Optional.of("shop")),
                        cell(2), origin("Hera Lobby", 17, Optional.empty()),
                        cell(3), origin("Hera Lobby", 16, Optional.of("small key")),
                        cell(4), origin("Hera Lobby", 17, Optional.of("small key"))));
        assertThat(constants(source))
                .containsExactly(
                        "HERA_LOBBY_1F_0_16",
                        "HERA_LOBBY_SHOP",
                        "HERA_LOBBY_1F_0_17",
                        "HERA_LOBBY_SMALL_KEY_1F_0_16",
                        "HERA_LOBBY_SMALL_KEY_1F_0_17");
    }

    @Test
    void floorsThatSpellAlikeStillGiveDistinctNames() {
        TempleBuilder temple = Sourced.row("t");
        temple.room("east wing", 0, 0, RoomType.EMPTY);
        temple.room("East-Wing", 0, 0, RoomType.EMPTY);
        assertThat(constants(Sourced.of(temple))).doesNotHaveDuplicates().allMatch(n -> n.startsWith("T0_0_EAST_WING"));
    }

    @Provide
    Arbitrary<String[]> names() {
        return Arbitraries.of("a", "A", "b", "c", "a 1F 0 0", "a 1F 0 1", "b 1F 0 2", "a 1F 0 0 1F 0 0")
                .array(String[].class)
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Property(seed = "1", tries = 300)
    void aNewRoomNeverTakesAnotherRoomsName(@ForAll("names") String[] names) {
        List<String> before = row(Arrays.copyOf(names, names.length - 1));
        List<String> after = row(names);
        assertThat(after).doesNotHaveDuplicates();
        for (int i = 0; i < before.size(); i++) {
            assertThat(after.indexOf(before.get(i))).isIn(-1, i);
        }
    }
}
