package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.report.draw.Symbol;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapFileTest {
    private static Svg firstFloor(TempleBuilder temple) throws Exception {
        return Svg.mapOf(Samples.built(temple.build()));
    }

    @Test
    void theManualsMapIsCurrent() throws Exception {
        Samples.assertImageIsCurrent(
                "crypt-1F.svg", Samples.files(Samples.crypt()).get("maps/crypt/1F.svg"));
    }

    @ParameterizedTest
    @CsvSource({
        "DOOR,         DOOR,     EMPTY, 0, ''",
        "LOCKED,       LOCKED,   EMPTY, 0, #small-lock",
        "LOCKED,       DOOR,     EMPTY, 2, #small-lock",
        "DOOR,         LOCKED,   EMPTY, 2, #small-lock",
        "MASTERLOCKED, LOCKED,   EMPTY, 2, #boss-door #small-lock",
        "MASTERLOCKED, DOOR,     EMPTY, 2, #boss-door",
        "DOOR,         BOMBABLE, EMPTY, 0, #cracked-wall",
        "LOCKED,       DOOR,     BOSS,  0, #boss-door",
        "BOMBABLE,     DOOR,     BOSS,  0, #cracked-wall #boss-door",
        "DOOR,         DOOR,     PIT,   1, ''"
    })
    void aDoorShowsWhatBarsEachWay(Side near, Side far, RoomType beyond, int arrows, String badges) throws Exception {
        TempleBuilder temple = Temple.builder("t");
        temple.room("1F", 0, 0, RoomType.EMPTY).side(Direction.EAST, near);
        temple.room("1F", 0, 1, beyond).side(Direction.WEST, far);
        Svg svg = firstFloor(temple);
        assertThat(svg.select("//*[@class='door']/*[@class='lane']")).hasSize(arrows);
        assertThat(String.join(" ", svg.select("//*[@class='door']//use/@href")))
                .isEqualTo(badges);
    }

    @Test
    void drawsEveryTypeAndItemWithTheSymbolsThatItDefinesAndExplains() throws Exception {
        TempleBuilder temple = Temple.builder("t");
        int col = 0;
        for (RoomType type : RoomType.values()) {
            temple.room("1F", 0, col++, type);
        }
        temple.room("1F", 1, 0, RoomType.LOOT)
                .contents(Loot.of(Item.BOMB, Item.BOSS_KEY, Item.MAP, Item.COMPASS, Item.of("Bow"))
                        .withGold(1));
        temple.room("1F", 1, 1, RoomType.STAIRS_UP).target("1F", 0, 0).stairsLock(StairsLock.SMALL);
        Svg svg = firstFloor(temple);

        List<String> inRooms = svg.select("//*[@data-room]//use/@href");
        assertThat(inRooms.stream().distinct())
                .containsAll(Arrays.stream(Symbol.values())
                        .filter(symbol -> symbol.compareTo(Symbol.DOOR) < 0 && symbol != Symbol.SEALED)
                        .map(symbol -> "#" + symbol.keyword())
                        .toList())
                .contains("#small-lock");
        assertThat(svg.select("//*[@class='key']/use/@href")).containsAll(inRooms);
        assertThat(svg.select("//symbol/@id")).map(id -> "#" + id).containsAll(svg.select("//use/@href"));
        assertThat(svg.select("//*[@class='link' and not(@data-to)]/text"))
                .hasSize(4)
                .containsOnly("nowhere");
    }

    @Test
    void roomsFarApartKeepTheirNumbersOnASmallMap() throws Exception {
        TempleBuilder temple = Temple.builder("t");
        temple.room("1F", 2, 0, RoomType.ENTRANCE);
        temple.room("1F", 2, 999, RoomType.EMPTY);
        assertThat(firstFloor(temple).select("//*[@class='axis']/text")).containsExactly("0", "1", "999", "2");
    }

    @Test
    void aLongNameWrapsAndIsWholeInItsTooltip() throws Exception {
        String name = "The Very Long Gallery of the Forgotten Kings of Old";
        TempleBuilder temple = Temple.builder("t");
        temple.room("1F", 0, 0, RoomType.ENTRANCE).name(name);
        Svg svg = firstFloor(temple);
        assertThat(svg.select("//*[@data-room]/text"))
                .containsExactly("The Very Long", "Gallery of the", "Forgotten Ki…");
        assertThat(svg.select("//*[@data-room]/title")).containsExactly(name + ", 1F (0,0)");
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.of(
                        "<", "&", "\"", "'", "]]>", "<!--", "\0", "\033", "\ud800", "\udc00", "\uffff", "😀", "地", " ",
                        "\n", "/", "..", "W", "-")
                .list()
                .ofMaxSize(30)
                .map(parts -> String.join("", parts) + "x");
    }

    @Property(tries = 100, seed = "7")
    void isWellFormedWhateverThingsAreCalled(@ForAll("names") String name) throws Exception {
        TempleBuilder temple = Temple.builder(name).name(name);
        temple.room(name, 0, 0, RoomType.ENTRANCE).name(name).needs(Direction.EAST, Item.of(name));
        temple.room(name, 0, 1, RoomType.TELEPORT).target(name, 0, 0);
        Map<String, String> files = Samples.files(Samples.built(temple.build()));
        String file = files.keySet().stream()
                .filter(path -> path.startsWith("maps/"))
                .findFirst()
                .orElseThrow();
        assertThat(file.split("/", -1)).hasSize(3).doesNotContain("", ".", "..");
        assertThat(Svg.parse(files.get(file)).select("//*[@data-room]")).hasSize(2);
        String graph = files.keySet().stream()
                .filter(path -> path.startsWith("graphs/"))
                .findFirst()
                .orElseThrow();
        assertThat(Svg.parse(files.get(graph)).select("//*[@data-rooms]")).hasSize(2);
    }
}
