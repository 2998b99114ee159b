package dev.temples.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZeldaConversionTest {
    private static final String GRAPH = "The Legend of Zelda/Graph Processed/LoZ_1.dot";
    private static final String TILES = "The Legend of Zelda/Processed/tloz1_1.txt";
    private static final String OUTLINE = "`outline`: [`.##`, `.#`, `#E#`],";
    private static final String BASEMENT = "{`basement`: 7, `reason`: `a test`}";
    private static final String PIN = "{`pin`: `3`, `row`: 2, `col`: 2, `reason`: `a test`}";
    private static final List<String> KITE = List.of(
            "B1:0,0 B1 room 2,2: big-chest stairs>1F:2,2",
            "1F:0,1 1F room 0,1: east=open south=small-key boss",
            "1F:0,2 Triforce: west=open",
            "1F:1,1 1F room 1,1: north=small-key south=small-key enemies=1 other puzzle",
            "1F:2,0 1F room 2,0: east=shutter enemies=1 drop=small seals",
            "1F:2,1 1F room 2,1: north=small-key east=bomb west=shutter entrance",
            "1F:2,2 1F room 2,2: west=bomb pot stairs>B1:0,0");

    private Workshop kite;

    @BeforeEach
    void copyTheGraph(@TempDir Path folder) throws IOException {
        kite = new Workshop(folder, "levels");
        Workshop.write(kite.checkout.resolve(GRAPH), Files.readString(kite.checkout.resolve("kite.dot")));
        drawTileMap();
        ask("", BASEMENT);
    }

    @Test
    void theDoorsOfATransposedTileMapSettleWhichWingIsWhich() throws IOException {
        assertThat(kite.cells()).isEqualTo(KITE);
    }

    @Test
    void aTypedGridLeavesTheWingsInDoubtUntilOneIsPinned() throws IOException {
        ask(OUTLINE, BASEMENT);
        assertThat(kite.problem()).contains("fits the outline in more than one way", "node 3 at 2,", "{\"pin\":");
        ask(OUTLINE, BASEMENT, PIN);
        assertThat(kite.cells()).isEqualTo(KITE);
    }

    @Test
    void aNodeThatFitsNoCellIsReported() throws IOException {
        ask("");
        assertThat(kite.problem())
                .startsWith("LoZ_1.dot:")
                .contains("fits no cell", "7 rooms for 6 cells", "dead ends with an item are 7");
    }

    @Test
    void anEdgeBetweenFarCellsMustBeANamedStairway() throws IOException {
        kite.change(GRAPH, "}", "2 -> 6\n6 -> 2\n}");
        assertThat(kite.problem()).contains("fits no cell", "were a stairway: 4 to 5, 2 to 6;");
        ask("", BASEMENT, "{`stairway`: 6, `to`: 2, `reason`: `a test`}");
        assertThat(kite.cells()).contains("1F:0,2 Triforce: west=open teleport>1F:2,0");
    }

    @Test
    void aCellMayNotStayEmpty() throws IOException {
        ask("`outline`: [`###`, `.#`, `#E#`],", BASEMENT);
        assertThat(kite.problem()).contains("6 rooms for 7 cells");
    }

    @Test
    void ofTwoKeyItemsAnOverrideNamesTheRelic() throws IOException {
        kite.change(GRAPH, "i\"]", "I\"]");
        assertThat(kite.problem()).contains("nodes 4, 7 each hold a key item");
        ask(
                "",
                BASEMENT,
                "{`chest`: 4, `holds`: `big-chest`, `reason`: `a test`}",
                "{`name`: 7, `as`: `Cellar`, `reason`: `a test`}");
        assertThat(kite.cells())
                .contains("B1:0,0 Cellar: other stairs>1F:2,2", KITE.get(3).replace("other", "big-chest"));
    }

    @Test
    void aWindowsCheckoutGivesTheSameCells() throws IOException {
        kite.change(GRAPH, "\n", "\r\n");
        kite.change(TILES, "\n", "\r\n");
        assertThat(kite.cells()).isEqualTo(KITE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        label="t" | label="x" | LoZ_1.dot:10 the reader does not know the tag x
        label="t" | shape="box" | LoZ_1.dot:10 the reader expects label here
        5 -> 6 | 5 -> 9 | LoZ_1.dot:22 node 9 is never declared
        5 -> 6 | 5 -- 6 | LoZ_1.dot:22 an edge is written with ->
        6 -> 5 | // | LoZ_1.dot:22 no edge leads back from node 6 to node 5
        label="s" | label="" | LoZ_1.dot:1 the graph needs one node tagged s
        } | // | LoZ_1.dot:27 the reader expects a node or the closing } here, and finds the end
        """)
    void aFaultInTheGraphIsReportedAtItsLine(String text, String replacement, String expected) throws IOException {
        kite.change(GRAPH, text, replacement);
        assertThat(kite.problem()).startsWith(expected);
    }

    @Test
    void aFaultInTheTileMapIsReportedAtItsLine() throws IOException {
        kite.change(TILES, "D", "?");
        assertThat(kite.problem()).startsWith("tloz1_1.txt:15 the reader does not know this tile");
        Workshop.write(kite.checkout.resolve(TILES), "W".repeat(11) + "\n" + "W".repeat(10));
        assertThat(kite.problem()).startsWith("tloz1_1.txt:2 this line has 10 tiles");
    }

    private void ask(String outline, String... overrides) throws IOException {
        kite.ask("kite", "{`zelda`: 1, " + outline + "`overrides`: [" + String.join(",", overrides) + "]}");
    }

    /** The kite's rooms, 16 tiles wide and 11 high, with the way in and the door to the west wing. */
    private void drawTileMap() throws IOException {
        List<String> rooms = List.of("-WW", "-W-", "WWW");
        List<StringBuilder> columns = new ArrayList<>();
        for (int x = 0; x < 3 * 16; x++) {
            int col = x / 16;
            columns.add(new StringBuilder());
            rooms.forEach(row -> columns.get(columns.size() - 1)
                    .append(row.substring(col, col + 1).repeat(11)));
        }
        columns.get(16 + 8).setCharAt(22 + 9, 'D');
        columns.get(16 + 1).setCharAt(22 + 5, 'D');
        columns.get(14).setCharAt(22 + 5, 'D');
        Workshop.write(kite.checkout.resolve(TILES), String.join("\n", columns) + "\n");
    }
}
