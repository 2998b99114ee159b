package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import dev.temples.solve.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where things lie, and what is refused because that is unclear. {@link MapPlayPropertyTest} has how they play. */
class WalkingTest {
    private static final String WALLS =
            "<layer name='Walls' width='3' height='1' %s><data encoding='csv'>%s</data></layer>";

    @ParameterizedTest
    @CsvSource(textBlock = """
            16, 16, 1, 1, 1
            24, 16, 1, 1, 2
            24, 17, 1, 2, 2
            25, 16, 2, 1, 2
            25, 6,  1, 1, 1
            29, 8,  2, 1, 2
            32, 0,  2, 1, 2
            16, 32, 1, 2, 2
            """)
    void anObjectCoversTheCentresThatItSpans(int x, int width, int firstColumn, int columns, int middle) {
        Thing loot = new Sketch("SL..G")
                .with('L', "width='" + width + "' height='16'")
                .replacing("type='L' x='16'", "type='L' x='" + x + "'")
                .rule("'class': 'L', 'is': 'loot'")
                .thing("L 2");
        assertThat(loot.covers()).isEqualTo(new Tiles(0, firstColumn, 1, columns));
        assertThat(loot.tile()).isEqualTo(new Position("keep", 0, middle));
        assertThat(loot.id()).isEqualTo("keep#2");
    }

    @ParameterizedTest
    @CsvSource({"0, EAST", "8, WEST", "4, EAST", "2, SOUTH", "10, SOUTH", "6, NORTH", "12, WEST", "14, NORTH"})
    void aLedgeTurnsWithItsTile(long flipBits, Direction toward) {
        Temple temple = new Sketch("S>G")
                .replacing("1,3,1", "1," + (flipBits << 28 | 3) + ",1")
                .temple();
        assertThat(temple.areaAt(new Position("keep", 0, 1)).orElseThrow().ledge())
                .contains(toward);
    }

    @Test
    void aPlaceWithNoTileIsOutsideButOneWithAnIgnoredTileIsNot() {
        assertThat(new Sketch("S G").verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(new Sketch("S G").top("'empty': 'floor'").verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(new Sketch("S~G").rule("'class': 'water', 'is': 'ignore'").verdict())
                .isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void aHiddenLayerCountsAndAWholeOffsetMovesIt() {
        Sketch sketch =
                new Sketch("S.G").replacing("<!-- more -->", WALLS.formatted("visible='0' offsetx='-16'", "0,0,2"));
        assertThat(sketch.verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aLayerOffTheGridIsRefusedIfItPlaysAPart() {
        String shifted = WALLS.formatted("offsetx='5'", "0,4,0");
        String ignored = "'class': 'water', 'is': 'ignore'";
        assertThat(new Sketch("S.G")
                        .replacing("<!-- more -->", shifted)
                        .rule("'class': 'water', 'is': 'wall'")
                        .fault())
                .startsWith("keep.tmx:8 the layer 'Walls' of keep lies off the grid");
        assertThat(new Sketch("S G")
                        .replacing("<!-- more -->", shifted)
                        .rule(ignored)
                        .fault())
                .startsWith("keep.tmx:8 the layer 'Walls' has the only tile near tile 1,0 of keep");
        assertThat(new Sketch("S.G")
                        .replacing("<!-- more -->", shifted)
                        .rule(ignored)
                        .verdict())
                .isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void anIgnoredBackdropIsRefusedOnlyWhereItWouldMakeFloor() {
        String backdrop = WALLS.formatted("parallaxx='0.5'", "4,4,4");
        String ignored = "'class': 'water', 'is': 'ignore'";
        assertThat(new Sketch("S G")
                        .replacing("<!-- more -->", backdrop)
                        .rule(ignored)
                        .fault())
                .contains("which would make that floor, but it has parallax");
        assertThat(new Sketch("S#G")
                        .replacing("<!-- more -->", backdrop)
                        .rule(ignored)
                        .verdict())
                .isEqualTo(Verdict.UNWINNABLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rotation='90' |                                   | is rotated
                          | <ellipse/>                        | is round (an ellipse)
                          | <polygon points='0,0 9,0 9,9'/>   | is a polygon
                          | <polyline points='0,0 9,0'/>      | is a polyline
            """)
    void onlyUprightRectanglesAndPointsPlayAPart(String attribute, String shape, String complaint) {
        for (String is : new String[] {"wall", "ignore"}) {
            Sketch sketch = new Sketch("SXG")
                    .with('X', "width='16' height='16' " + (attribute == null ? "" : attribute))
                    .inside('X', shape == null ? "" : shape)
                    .rule("'class': 'X', 'is': '" + is + "'");
            if (is.equals("wall")) {
                assertThat(sketch.fault())
                        .startsWith("keep.tmx:11 X 2 at tile ")
                        .contains(complaint);
            } else {
                assertThat(sketch.verdict()).isEqualTo(Verdict.FINISHABLE);
            }
        }
    }

    @Test
    void collisionShapesAreForWallsAndIgnoredTiles() {
        assertThat(withShapes("floor").fault())
                .contains("water on the layer 'Ground' at tile 1,0 of keep has collision");
        assertThat(withShapes("wall").verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(withShapes("ignore").verdict()).isEqualTo(Verdict.FINISHABLE);
    }

    private static Sketch withShapes(String is) {
        return new Sketch("S~G")
                .replacing(
                        "'water'/>",
                        "'water'><objectgroup><object id='1' x='0' y='0' width='4' height='4'/></objectgroup></tile>")
                .rule("'class': 'water', 'is': '" + is + "'");
    }

    @Test
    void levelsJoinOnlyWhereTheyTouchOnOneGrid() {
        assertThat(world(32, 16).verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(world(48, 16).verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(world(40, 16).fault()).startsWith("east.tmx:1 the level east lies off the grid of keep");
        assertThat(world(16, 16).fault()).contains("tile 0,0 of east is also tile 1,0 of keep: levels overlap");
        assertThat(world(32, 8).faults().get(0)).startsWith("east.tmx:1 the level east has tiles of 8 by 16 pixels");
    }

    private static Sketch world(int x, int tileWidth) {
        return new Sketch("S.")
                .map("'all.world'")
                .file("east.tmx", new Sketch(".G").tmx().replace("tilewidth='16'", "tilewidth='" + tileWidth + "'"))
                .file(
                        "all.world",
                        "{'maps': [{'fileName': 'keep.tmx', 'x': 0, 'y': 0}, {'fileName': 'east.tmx', 'x': " + x
                                + ", 'y': 0}]}");
    }

    @Test
    void aListOfMapsIsJoinedOnlyByWarps() {
        Sketch sketch =
                new Sketch("S.").map("['keep.tmx', 'other/keep.tmx']").file("other/keep.tmx", new Sketch(".G").tmx());
        assertThat(sketch.verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(sketch.thing("G 1").tile()).isEqualTo(new Position("keep (2)", 0, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'is': 'door', 'locked': true      | has no floor under it
            'is': 'goal'                      | has no floor under it
            'is': 'ledge', 'toward': 'east'   | has no floor under it
            'is': 'loot', 'automatic': true   | has no floor under it
            """)
    void whatIsSteppedOnNeedsFloorOrThroughWalls(String rule, String complaint) {
        assertThat(onAWall("SXG").rule("'class': 'X', " + rule).fault())
                .startsWith("keep.tmx:11 X 2 at tile 1,0 of keep " + complaint);
        assertThat(onAWall("SXG")
                        .top("'brings': ['key']")
                        .rule("'class': 'X', 'throughWalls': true, " + rule)
                        .verdict())
                .isEqualTo(Verdict.FINISHABLE);
    }

    private static Sketch onAWall(String... rows) {
        return new Sketch(rows).replacing("csv'>1,1", "csv'>1,2");
    }

    @Test
    void aThingOnAWallMayNotBeInReachFromTwoSides() {
        String lever = "'class': 'X', 'is': 'loot', 'items': 'key'";
        String door = "'class': 'D', 'is': 'door', 'locked': true";
        assertThat(onAWall("SXG", ".D.").rule(lever).rule(door).fault())
                .contains(
                        "X 2 at tile 1,0 of keep lies on a wall, and could be used both from tile 2,0 of keep and from");
        assertThat(onAWall("SX.#", "..DG").rule(lever).rule(door).read().temple())
                .isEmpty();
        assertThat(onAWall("SX.#", "D###", "G###").rule(lever).rule(door).verdict())
                .isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void theHeroLandsOnlyOnPlainFloor() {
        assertThat(new Sketch("SG").replacing("csv'>1", "csv'>2").fault())
                .contains("S 1 at tile 0,0 of keep is the start, but the tile under its middle is a wall");
        assertThat(new Sketch("SG").replacing("csv'>1", "csv'>0").fault()).contains("write 'empty': 'floor'");
        assertThat(new Sketch("SWDG")
                        .with('D', "name='gate'")
                        .rule("'class': 'W', 'is': 'warp', 'to': 'gate'")
                        .rule("'class': 'D', 'is': 'door', 'locked': true")
                        .fault())
                .startsWith("keep.tmx:11 W 2 at tile 1,0 of keep leads to gate (D 3) at tile 2,0 of keep, but")
                .contains("has a door or a condition");
    }

    @Test
    void areasAreFew() {
        Temple temple = new Sketch("SL.~.>>.G#.", "...~.>>..##", "~....>>..#.", "..~..>>.L##")
                .rule("'class': 'L', 'is': 'loot', 'items': 'Boots'")
                .rule("'class': 'water', 'is': 'floor', 'needs': 'Boots'")
                .temple();
        // The hall, its puddles, the ledge, the floor below it, the goal, and the hollows in the wall.
        assertThat(temple.map().orElseThrow().areas()).hasSize(6);
    }

    @Test
    void chunksFarApartAreRefusedBeforeAnythingIsAllocated() {
        String chunk = "<chunk x='%d' y='%d' width='1' height='1'>1</chunk>";
        assertThat(new Sketch("SG")
                        .replacing("<map ", "<map infinite='1' ")
                        .replacing("csv'>1,1", "csv'>" + chunk.formatted(0, 0) + chunk.formatted(900_000, 900_000))
                        .fault())
                .contains("spans 900001 by 900001 tiles, the map is past the limit of 16,777,216 tiles");
    }

    @Test
    void aBackdropBeyondTheWallsIsNoFault() {
        Sketch sketch = new Sketch("SG#  ")
                .replacing(
                        "<!-- more -->",
                        "<layer name='Sky' width='5' height='1' parallaxx='0.5'><data encoding='csv'>4,4,4,4,4</data></layer>")
                .rule("'layer': 'Sky', 'is': 'ignore'");
        assertThat(sketch.verdict()).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void aLayerOfObjectsOffTheGridIsRefusedIfItPlaysAPart() {
        assertThat(new Sketch("S.G")
                        .replacing("name='Things'", "name='Things' offsety='-3'")
                        .fault())
                .startsWith("keep.tmx:9 the layer 'Things' of keep lies off the grid");
        assertThat(new Sketch("S.G")
                        .replacing(
                                "<!-- more -->",
                                "<objectgroup name='Signs' offsety='-3'><object id='9'/></objectgroup>")
                        .rule("'layer': 'Signs', 'is': 'ignore'")
                        .verdict())
                .isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void emptyFloorFillsAGapThatChunksEncloseAndNoOther() {
        String ring = """
                <chunk x='0' y='-1' width='3' height='1'>2,2,2</chunk><chunk x='0' y='0' width='1' height='1'>1</chunk>
                <chunk x='2' y='0' width='1' height='1'>1</chunk>""";
        String below = "<chunk x='0' y='1' width='3' height='1'>2,2,2</chunk>";
        assertThat(infinite(ring + below).top("'empty': 'floor'").verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(infinite(ring).top("'empty': 'floor'").verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(infinite(ring + below).verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    private static Sketch infinite(String chunks) {
        return new Sketch("S G").replacing("<map ", "<map infinite='1' ").replacing("1,0,1", chunks);
    }
}
