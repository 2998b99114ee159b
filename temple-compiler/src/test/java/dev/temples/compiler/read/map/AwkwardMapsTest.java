package dev.temples.compiler.read.map;

import static dev.temples.compiler.read.map.Sketches.temple;
import static dev.temples.compiler.read.map.Sketches.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Tiles;
import dev.temples.solve.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys that are each simple, in the combinations in which one could undo another. */
class AwkwardMapsTest {
    private static final String BODY = "{'width': 12, 'height': 8}";

    private static Sketch with(Sketch sketch, String hero, String objects) {
        return sketch.top("'hero': " + hero).replacing("</objectgroup>", objects + "</objectgroup>");
    }

    /** A picture of 2 by 3 tiles on tile 2,3, whose collision shape lies on tile 3,2. */
    private static Sketch tree(String hero, String keys) {
        String tileset =
                "<tileset firstgid='4' name='trees' tilewidth='32' tileheight='48' tilecount='1'><tile id='0' type='tree'>"
                        + "<objectgroup><object x='16' y='16' width='16' height='16'/></objectgroup></tile></tileset>";
        return new Sketch("S....G", "......", "......", "..~...")
                .top("'hero': " + hero)
                .replacing("</tileset>", "</tileset>" + tileset)
                .rule("'class': 'tree', 'is': 'wall'" + keys);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'radius': 2} |                    | 3,2
            {'radius': 2} | , 'shape': 'cell'  | 2,3
            {'radius': 2} | , 'shape': 'tile'  | 2,1 3,1 2,2 3,2 2,3 3,3
            'tile'        | , 'shape': 'cell'  | 2,3
            'tile'        | , 'shape': 'tile'  | 2,1 3,1 2,2 3,2 2,3 3,3
            'tile'        | , 'size': [32, 16] | 2,2 3,2
            'tile'        | , 'shape': 'cell', 'offset': [16, 0] | 3,3
            """)
    void anOversizedTileIsItsShapesItsPlaceOrItsPicture(String hero, String keys, String walls) {
        Temple temple = temple(tree(hero, keys == null ? "" : keys));
        int unit = hero.equals("'tile'") ? 1 : 16;
        for (int x = 0; x < 6; x++) {
            for (int y = 0; y < 4; y++) {
                assertThat(temple.areaAt(new Position("keep", y * unit + unit / 2, x * unit + unit / 2))
                                .isEmpty())
                        .as("%d,%d", x, y)
                        .isEqualTo(walls.contains(x + "," + y));
            }
        }
    }

    @Test
    void whatAnOversizedTileCoversIsNeverGuessed() {
        assertThat(tree("'tile'", "").fault()).contains("32 by 48", "'shape': 'cell'", "'shape': 'tile'");
        assertThat(new Sketch("SXG")
                        .rule("'class': 'X', 'is': 'wall', 'shape': 'cell'")
                        .fault())
                .contains("is an object");
    }

    @Test
    void aBodyMeetsTheTilesOfALayerOffTheGrid() {
        String layer =
                "<layer name='Rocks' width='4' height='1' offsetx='3'><data encoding='csv'>0,2,0,0</data></layer>";
        Temple temple = temple(new Sketch("S..G").top("'hero': " + BODY).replacing("<!-- more -->", layer));
        assertThat(temple.areaAt(new Position("keep", 8, 13))).isPresent();
        assertThat(temple.areaAt(new Position("keep", 8, 14))).isEmpty();
        assertThat(new Sketch("S..G").replacing("<!-- more -->", layer).fault()).contains("'hero' with a body");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'tile'", "'diagonal'", BODY})
    void throughWallsLeavesAFenceThatOnlyTouchesTheThing(String hero) {
        for (Sketch sketch : new Sketch[] {new Sketch("S.G."), new Sketch(".G.S")}) {
            with(sketch, hero, "<object type='X' x='32' y='0'><polyline points='0,0 0,16 9,30'/></object>")
                    .rule("'class': 'X', 'is': 'wall'")
                    .rule("'class': 'G', 'is': 'goal', 'throughWalls': true");
            assertThat(verdict(sketch)).isEqualTo(Verdict.UNWINNABLE);
        }
    }

    @Test
    void aLedgeWithASizeStillTurnsWithItsObject() {
        Sketch sketch = with(new Sketch("S...G"), "'tile'", "<object type='X' gid='1' x='48' y='0' rotation='180'/>")
                .rule("'class': 'X', 'is': 'ledge', 'toward': 'east', 'size': [16, 16]");
        assertThat(verdict(sketch)).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aLineCoversNoTileOnWhichItOnlyEnds() {
        Sketch sketch = with(
                        new Sketch("S.G", "..."),
                        "'tile'",
                        "<object type='X' x='16' y='0'><polyline points='0,0 0,16'/></object>")
                .rule("'class': 'X', 'is': 'loot'");
        assertThat(temple(sketch).things().get(1).covers()).isEqualTo(new Tiles(0, 1, 1, 1));
    }

    /** The key is in the wall, and a hollow that nobody comes to touches it too. */
    @ParameterizedTest
    @ValueSource(strings = {"{'width': 11.2, 'height': 8}", "{'radius': 5.3}"})
    void aBodyTouchesWhatIsLessThanAPixelAway(String hero) {
        Sketch sketch = with(
                        new Sketch("###.", "GDS#"), hero, "<object type='X' x='48' y='16' width='16' height='16'/>")
                .rule("'class': 'X', 'is': 'loot', 'items': 'key'")
                .rule("'class': 'D', 'is': 'door', 'locked': true");
        assertThat(verdict(sketch)).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void aBodyKeepsItsLaneInAStripThatIsThinnerThanItself() {
        String strips =
                "<object type='X' x='28' y='0' width='4' height='48'/><object type='T' x='48' y='0' width='4' height='48'/>";
        for (boolean sameLane : new boolean[] {true, false}) {
            Sketch sketch = with(
                            sameLane ? new Sketch("S.#.G", "#####", "..#..") : new Sketch("S.#..", "#####", "..#.G"),
                            BODY,
                            strips)
                    .rule("'class': 'X', 'is': 'warp', 'automatic': true, 'keepOffset': true, 'to': {'class': 'T'}")
                    .rule("'class': 'T', 'is': 'ignore'");
            assertThat(verdict(sketch)).isEqualTo(sameLane ? Verdict.FINISHABLE : Verdict.UNWINNABLE);
        }
    }

    @Test
    void anExitBeyondTheEdgeThatDanglesIsStillALanding() {
        Sketch sketch = with(new Sketch("SX#G."), "'tile'", "<object type='T' x='80' y='0' width='16' height='16'/>")
                .rule("'class': 'X', 'is': 'warp', 'to': {'class': 'T'}")
                .rule("'class': 'T', 'is': 'warp', 'mayDangle': true, 'to': 'gone'");
        assertThat(verdict(sketch)).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void ofTwoMapsWithOneNameNeitherIsGuessed() {
        for (String level : new String[] {"cave", "b/cave"}) {
            Sketch sketch = new Sketch("SX")
                    .map("['keep.tmx', 'a/cave.tmx', 'b/cave.tmx']")
                    .file("a/cave.tmx", new Sketch("..G").tmx())
                    .file("b/cave.tmx", new Sketch(".#G").tmx())
                    .rule("'class': 'X', 'is': 'warp', 'to': {'level': '" + level + "', 'x': 0, 'y': 0}");
            if (level.equals("cave")) {
                assertThat(sketch.fault()).contains("several levels", "'a/cave.tmx'");
            } else {
                assertThat(verdict(sketch)).isEqualTo(Verdict.UNWINNABLE);
            }
        }
    }

    @Test
    void anAmountWhoseFieldIsZeroIsNone() {
        String amount = "{'item': 'Rupee', 'count': '{n}'}";
        Sketch sketch = new Sketch("SXG")
                .top("'spent': ['Rupee']")
                .fields('X', "n:int=0")
                .rule("'class': 'X', 'is': 'loot', 'locked': " + amount + ", 'items': ['Lamp', " + amount + "]");
        assertThat(temple(sketch).things().get(0).cost()).isEmpty();
        assertThat(temple(sketch).things().get(0).loot().amounts()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"up, Left | FINISHABLE", "west | FINISHABLE", "right,down | UNWINNABLE"})
    void aFieldMayListSidesAsAScreenCallsThem(String sides, Verdict verdict) {
        Sketch sketch = new Sketch("SXG")
                .fields('X', "from=" + sides)
                .rule("'class': 'X', 'is': 'floor', 'enterFrom': '{from}'");
        assertThat(verdict(sketch)).isEqualTo(verdict);
    }

    @Test
    void noDoorLiesOnTheBorderOfADungeon() {
        Sketch sketch = new Sketch("S.D")
                .map("'all.world'")
                .top("'dungeons': {'cave': {'levels': ['east']}}")
                .file("east.tmx", new Sketch("..G").tmx())
                .file("all.world", "{'maps': [{'fileName': 'keep.tmx'}, {'fileName': 'east.tmx', 'x': 48}]}")
                .rule("'class': 'D', 'is': 'door', 'needs': 'Lamp'");
        assertThat(sketch.fault()).contains("on the border of the dungeon 'cave'");
    }

    @Test
    void aPlaceInAWorldMustLieInSomeLevel() {
        Sketch sketch = new Sketch("SX#")
                .map("'all.world'")
                .file("maps/east.tmx", new Sketch("..G").tmx())
                .file("all.world", "{'maps': [{'fileName': 'keep.tmx'}, {'fileName': 'maps/east.tmx', 'x': 48}]}")
                .rule("'class': 'X', 'is': 'warp', 'mayDangle': true, 'to': {'level': '{map}', 'x': '{x}', 'y': 0}");
        assertThat(verdict(sketch.fields('X', "map=keep", "x=4"))).isEqualTo(Verdict.FINISHABLE);
        assertThat(verdict(sketch.fields('X', "map=assets/maps/east.tmx", "x=1")))
                .isEqualTo(Verdict.FINISHABLE);
        assertThat(verdict(sketch.fields('X', "map=keep", "x=6"))).isEqualTo(Verdict.UNWINNABLE);
        assertThat(sketch.top("'things': [{'name': 'rock', 'is': 'wall', 'at': {'level': 'keep', 'x': 16, 'y': 0}}]")
                        .fault())
                .contains("counts in tiles");
    }

    @Test
    void ofManyRulesToFillInTheFirstAreTold() {
        Sketch sketch = new Sketch("SG");
        for (int i = 0; i < 13; i++) {
            sketch.rule("'id': " + (10 + i) + ", 'is': '?'");
        }
        assertThat(sketch.faults()).hasSize(10).last().asString().endsWith("The same goes for 3 later rules.");
    }

    @Test
    void aBodyOnNoTileIsToldOfEmpty() {
        String objects = "<object type='S' x='8' y='8'/><object type='G' x='32' y='0' width='16' height='16'/>";
        assertThat(with(new Sketch("   "), BODY, objects).faults())
                .hasSize(2)
                .allMatch(it -> it.contains("'empty': 'floor'"));
    }
}
