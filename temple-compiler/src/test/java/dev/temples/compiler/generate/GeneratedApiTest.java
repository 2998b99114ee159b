package dev.temples.compiler.generate;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.SOUTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Chore;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedApiTest {
    private static final SourcedTemple STORM = Sourced.of(storm());
    private static final SourcedTemple BROKEN = Sourced.of(broken());
    private static final SourcedTemple BARE = Sourced.of(Temple.builder("bare"));
    private static final JavaSource MUSIC = new JavaSource("game.Music", """
            package game;

            /** A game's own code. */
            public final class Music {
                private Music() {}

                /** {@return the tune in the entrance} */
                public static String first() {
                    return switch (StormRoom.of(StormTemple.ENTRANCE.room())) {
                        case LOBBY -> "tower.ogg";
                        case PANTRY, TRIDORM, UP, DOWN, ARENA, PRIZE, T1_1 -> "other.ogg";
                    };
                }
            }
            """);

    @TempDir
    static Path folder;

    private static CompiledGame game;

    private static TempleBuilder storm() {
        GameData data = GameData.EMPTY
                .with("dark", true)
                .with(
                        "numbers",
                        List.of(-7, Integer.MIN_VALUE, 1L << 31, new BigDecimal("1.50"), new BigDecimal("1e400")))
                .with("mixed", List.of("a", 1, GameData.Gap.NULL, List.of(), List.of(List.of(2)), GameData.EMPTY));
        TempleBuilder temple = Temple.builder("storm-temple")
                .description("Seven floors up.")
                .region("Peaks")
                .theme("Dust")
                .element("storm")
                .generated(true)
                .endsInMasterRoom(true)
                .properties(data)
                .floor("B1");
        temple.room("1F", 0, 0, RoomType.ENTRANCE)
                .id("lobby")
                .side(EAST, Side.LOCKED)
                .side(SOUTH, Side.BOMBABLE);
        temple.room("1F", 0, 1, RoomType.LOOT)
                .name("Pantry")
                .needs(SOUTH, Item.of("Hook Shot"))
                .contents(Loot.of(Item.SMALL_KEY, Item.SMALL_KEY, Item.MAP, Item.COMPASS, Item.BOMB, Item.PEGASUS)
                        .withGold(50)
                        .inChest("dungeon"));
        temple.room("1F", 0, 2, RoomType.STAIRS_UP)
                .name("Up")
                .stairsLock(StairsLock.SMALL)
                .target("2F", 0, 0);
        temple.room("1F", 1, 0, RoomType.MINIBOSS)
                .name("Tridorm")
                .sealed(false)
                .drops(Loot.of(Item.BOSS_KEY))
                .questId("sweep")
                .chore(Chore.of("dust-bunny", 3).titled("Sweep"));
        temple.room("1F", 1, 1, RoomType.KEY).keyId("small").sealed(true).properties(GameData.EMPTY.with("in", data));
        temple.room("2F", 0, 0, RoomType.STAIRS_DOWN).name("Down").target("nowhere", -1, 2);
        temple.room("2F", 0, 1, RoomType.BOSS)
                .name("Arena")
                .questIds(List.of("a", "b"))
                .chore(Chore.of(5));
        temple.room("2F", 0, 2, RoomType.MASTER).name("Prize").contents(Loot.NONE.inChest("empty"));
        return temple;
    }

    private static TempleBuilder broken() {
        TempleBuilder temple = Temple.builder("broken");
        temple.room("roof", 0, 0, RoomType.BOSS).name("First");
        temple.floor("attic").room("cellar", 0, 1, RoomType.BOSS).name("Second");
        temple.room("cellar", 0, 2, RoomType.TELEPORT);
        return temple;
    }

    @BeforeAll
    static void compile() throws Exception {
        game = CompiledGame.of(folder, List.of(STORM, BROKEN, BARE), MUSIC);
    }

    @AfterAll
    static void close() throws Exception {
        game.close();
    }

    @Test
    void everyValueOfTheModelSurvives() throws Exception {
        game.assertHolds(STORM);
    }

    @Test
    void aBrokenTempleHasTheLandmarksThatItCan() throws Exception {
        game.assertHolds(BROKEN);
        game.assertHolds(BARE);
        assertThat(game.type("BrokenTemple").getFields())
                .extracting(Field::getName)
                .containsOnly("TEMPLE", "BOSS");
        assertThat(game.field("BrokenTemple", "BOSS")).hasToString("FIRST");
    }

    @ParameterizedTest
    @ValueSource(strings = {"StormTemple", "StormRoom", "StormRoom$Index", "Temples", "Music"})
    void anyClassMayInitialiseFirst(String first) throws Exception {
        try (CompiledGame fresh = new CompiledGame(folder)) {
            fresh.type(first);
            assertThat(fresh.call("Music", "first")).isEqualTo("tower.ogg");
            assertThat(fresh.field("StormTemple", "ENTRANCE")).hasToString("LOBBY");
            assertThat(fresh.field("StormTemple", "BOSS")).hasToString("ARENA");
            assertThat(fresh.field("StormTemple", "MASTER_ROOM")).hasToString("PRIZE");
            assertThat(fresh.field("StormTemple", "BOSS_KEY")).hasToString("TRIDORM");
        }
    }

    @Test
    void theIndexListsTemplesById() throws Exception {
        assertThat(game.call("Temples", "all")).isEqualTo(List.of(BARE.temple(), BROKEN.temple(), STORM.temple()));
        var byId = game.type("Temples").getMethod("byId", String.class);
        assertThat(byId.invoke(null, "broken")).isEqualTo(Optional.of(BROKEN.temple()));
        assertThat(byId.invoke(null, "storm")).isEqualTo(Optional.empty());
    }

    @Test
    void anotherTemplesRoomHasNoConstant() throws Exception {
        var of = game.type("StormRoom").getMethod("of", Room.class);
        Room sameCell = Sourced.row("other", "Hall").build().rooms().get(0);
        assertThatThrownBy(() -> of.invoke(null, sameCell))
                .hasRootCauseMessage("Hall, 1F (0,0) is not a room of StormTemple");
        assertThatThrownBy(() -> of.invoke(null, BROKEN.temple().rooms().get(0)))
                .hasRootCauseMessage("StormTemple has no room at roof:0,0");
    }

    @Test
    void aConstantsJavadocShowsTheRoom() {
        assertThat(JavaGenerator.sources("game", STORM).get(1).text().replace("\n     *", ""))
                .contains("Pantry: loot room on 1F at (0,1).")
                .contains("Loot: small key x2, map, compass, Bomb, Pegasus, 50 gold.")
                .contains("south door to {@link #T1_1} (needs Hook Shot)")
                .contains("Exits: locked east door to {@link #PANTRY}, south cracked wall to {@link #TRIDORM}.");
    }

    @Test
    void outputIgnoresListingOrderAndHoldsNoFolder() {
        List<JavaSource> sources = CompiledGame.sources(List.of(STORM, BARE), new Diagnostics());
        assertThat(CompiledGame.sources(List.of(BARE, STORM), new Diagnostics()))
                .isEqualTo(sources);
        assertThat(sources)
                .allSatisfy(source -> assertThat(source.text())
                        .startsWith(JavaGenerator.MARKER + "\n")
                        .doesNotContain("my temples", "\r"));
    }

    @Test
    void theUnnamedPackageAndNoTemplesCompile(@TempDir Path other) throws Exception {
        List<JavaSource> sources = new ArrayList<>(JavaGenerator.sources("", STORM));
        sources.add(JavaGenerator.index("", List.of()));
        CompiledGame.compile(other, sources).close();
        assertThat(other.resolve("StormRoom.class")).exists();
    }
}
