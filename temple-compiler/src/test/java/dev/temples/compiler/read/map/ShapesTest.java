package dev.temples.compiler.read.map;

import static dev.temples.compiler.read.map.Sketches.temple;
import static dev.temples.compiler.read.map.Sketches.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.TileSteps;
import dev.temples.model.Tiles;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How shapes are read, and what is refused. {@link ShapesPropertyTest} has how they play. */
class ShapesTest {
    private static final String BODY = "{'width': 4, 'height': 4}";

    /** A room of 5 by 3 tiles with more objects, of the class X. */
    private static Sketch room(String hero, String rule, String objects) {
        return new Sketch("S....", ".....", "....G")
                .top("'hero': " + hero)
                .replacing("</objectgroup>", objects.replace("<object ", "<object type='X' ") + "</objectgroup>")
                .rule("'class': 'X', " + rule);
    }

    private static List<String> rules(Sketch sketch) {
        return sketch.read().problems().stream()
                .map(Diagnostic::ruleId)
                .filter(id -> !id.equals("unused-rule"))
                .toList();
    }

    private static boolean isFloor(Temple temple, int x, int y) {
        return temple.areaAt(new Position("keep", y, x)).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            x='24' y='8' width='32' height='32'><ellipse/>                   | 27 | 11 | 26 | 10
            x='24' y='8' width='32' height='32'><ellipse/>                   | 23 | 24 | 22 | 24
            x='24' y='16' width='40' height='16'><capsule/>                  | 34 | 15 | 24 | 16
            x='40' y='8' width='20' height='10' rotation='90'>               | 29 | 29 | 28 | 29
            x='40' y='8' rotation='90'><polyline points='0,0 20,0 20,10'/>   | 31 | 27 | 31 | 26
            """)
    void aBodyIsKeptOutOfEachShape(String object, int inX, int inY, int outX, int outY) {
        Temple temple = temple(room(BODY, "'is': 'wall'", "<object " + object + "</object>"));
        assertThat(isFloor(temple, inX, inY)).isFalse();
        assertThat(isFloor(temple, outX, outY)).isTrue();
    }

    /** The tile's shape is the left half of its top quarter, and the object shows the tile at twice its size. */
    @ParameterizedTest
    @CsvSource({"0, 32, 12", "8, 48, 12", "4, 32, 36", "2, 28, 16", "10, 52, 16"})
    void collisionShapesAreFlippedAndStretchedWithTheirTile(long flipBits, int x, int y) {
        String object = "<object gid='" + (flipBits << 28 | 4) + "' x='24' y='40' width='32' height='32'/>";
        String shaped = "type='water'><objectgroup><object width='8' height='4'/></objectgroup ></tile>";
        Temple temple = temple(room(BODY, "'is': 'wall'", object).replacing("type='water'/>", shaped));
        assertThat(isFloor(temple, x, y)).isFalse();
        assertThat(isFloor(temple, 80 - x, 48 - y)).isTrue();
        assertThat(isFloor(temple, 40, 24)).isTrue();
        Sketch whole = room(BODY, "'is': 'wall', 'shape': 'tile'", object).replacing("type='water'/>", shaped);
        assertThat(isFloor(temple(whole), 40, 24)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"'tile'", "'diagonal'", BODY, "{'radius': 5}"})
    void throughWallsCutsADoorIntoAnyWall(String hero) {
        for (String wall : List.of("width='16' height='48'>", "><polyline points='0,0 3,48'/>")) {
            String objects = "<object name='wall' x='32' y='0' " + wall
                    + "</object><object x='32' y='16' width='16' height='16'/>";
            Sketch open = room(hero, "'name': 'wall', 'is': 'wall'", objects)
                    .rule("'class': 'X', 'is': 'door', 'mayBePlain': true, 'throughWalls': true");
            assertThat(verdict(open)).isEqualTo(Verdict.FINISHABLE);
            Sketch shut = room(hero, "'name': 'wall', 'is': 'wall'", objects).rule("'class': 'X', 'is': 'ignore'");
            assertThat(verdict(shut)).isEqualTo(Verdict.UNWINNABLE);
        }
    }

    @Test
    void anOutlineLeavesItsTilesFloorAndBarsTheStepsAcrossIt() {
        Temple temple = temple(
                new Sketch("S~G").top("'hero': 'tile'").rule("'class': 'water', 'is': 'wall', 'shape': 'outline'"));
        assertThat(isFloor(temple, 1, 0)).isTrue();
        assertThat(TileSteps.next(temple, new Position("keep", 0, 0), Direction.EAST))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"32, 16, 90, SOUTH", "48, 16, 180, WEST", "48, 32, 270, NORTH"})
    void aLedgeTurnsWithItsObject(int x, int y, int rotation, Direction toward) {
        String object = "<object gid='1' x='%d' y='%d' rotation='%d'/>".formatted(x, y, rotation);
        Temple temple = temple(room("'tile'", "'is': 'ledge', 'toward': 'east'", object));
        assertThat(temple.areaAt(new Position("keep", 1, 2)).orElseThrow().ledge())
                .contains(toward);
    }

    @Test
    void aBodyStaysOffWhatIsOutsideAndCrossesIntoALevelThatTouches() {
        String east = new Sketch(".. ", "..G", "#..").tmx();
        Temple temple = temple(
                new Sketch("S..", ". .")
                        .map("'all.world'")
                        .top("'hero': {'width': 12, 'height': 8}")
                        .file("east.tmx", east)
                        .file(
                                "all.world",
                                "{'maps': [{'fileName': 'keep.tmx', 'x': 0, 'y': 0}, {'fileName': 'east.tmx', 'x': 48, 'y': -16}]}"));
        assertThat(Solver.solve(temple).verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(List.of(isFloor(temple, 24, 12), isFloor(temple, 24, 13))).containsExactly(true, false);
        assertThat(List.of(isFloor(temple, 42, 24), isFloor(temple, 43, 24))).containsExactly(true, false);
        assertThat(TileSteps.next(temple, new Position("keep", 4, 47), Direction.EAST))
                .contains(new Position("east", 20, 0));
        assertThat(temple.areaAt(new Position("east", 19, 5))).isEmpty();
        assertThat(temple.areaAt(new Position("east", 19, 6))).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'tile'                     | x='96' y='16' width='40' height='16'  | 1  | 4  | 1  | 1
            'tile'                     | x='80' y='24'                         | 1  | 4  | 1  | 1
            {'width': 4, 'height': 4}  | x='16' y='-30' width='8' height='14'  | 0  | 16 | 2  | 8
            {'width': 4, 'height': 4}  | x='80' y='8' width='0' height='16'    | 8  | 78 | 16 | 1
            """)
    void aGoalJustBeyondTheEdgeIsMovedIn(String hero, String object, int row, int col, int rows, int cols) {
        Temple temple = temple(room(hero, "'is': 'goal'", "<object " + object + "/>"));
        assertThat(temple.things().get(1).covers()).isEqualTo(new Tiles(row, col, rows, cols));
    }

    @Test
    void aBodyThatDoesNotFitAtItsTargetTakesTheNearestPlace() {
        String post = "<object x='6' y='6' width='4' height='4'/>";
        assertThat(temple(room(BODY, "'is': 'wall'", post)).map().orElseThrow().start())
                .isEqualTo(new Position("keep", 4, 8));
        String cage = "<object x='7' y='7' width='2' height='2'/>";
        assertThat(room(BODY, "'is': 'wall', 'shape': 'outline'", cage).fault()).contains("a wall lies between");
        assertThat(room(BODY, "'is': 'wall'", "<object width='40' height='40'/>")
                        .fault())
                .contains("fits nowhere");
        assertThat(room(BODY, "'is': 'door', 'locked': true", post).fault()).contains("has a door");
    }

    @ParameterizedTest
    @CsvSource({
        "13, UNWINNABLE, false",
        "14, UNWINNABLE, true",
        "15.9, UNWINNABLE, true",
        "16, FINISHABLE, true",
        "17, FINISHABLE, true",
        "18, FINISHABLE, false"
    })
    void aGapNearTheHerosSizeIsNamed(double gap, Verdict verdict, boolean tight) {
        String walls = "<object x='38' y='0' width='4' height='15'/><object x='38' y='" + (15 + gap)
                + "' width='4' height='30'/>";
        Sketch sketch = room("{'width': 8, 'height': 16}", "'is': 'wall'", walls)
                .replacing("type='S' x='0' y='0'", "type='S' x='0' y='16'");
        assertThat(verdict(sketch)).isEqualTo(verdict);
        assertThat(sketch.read().problems().stream().filter(it -> it.ruleId().equals("tight-gap")))
                .hasSize(tight ? 1 : 0)
                .allMatch(it -> it.message().matches(".* near pixel [34]\\d,2\\d of keep.*"));
    }

    @Test
    void lootThatIsWithinReachOfTwoSidesIsAWarningIfTouchedAndElseAnError() {
        String objects =
                "<object name='door' x='36' y='0' width='8' height='16'/><object name='wall' x='36' y='16' width='8' height='32'/>";
        for (int width : new int[] {8, 2}) {
            Sketch sketch = room(
                            BODY,
                            "'name': '', 'is': 'loot'",
                            objects + "<object x='" + (40 - width / 2) + "' y='36' width='" + width + "' height='4'/>")
                    .rule("'name': 'door', 'is': 'door', 'mayBePlain': true}, {'name': 'wall', 'is': 'wall'");
            assertThat(rules(sketch)).containsExactly(width == 8 ? "two-sides" : "invalid");
        }
    }

    @Test
    void aBodyMustBeAbleToEnterEachOfTwoHolesAlone() {
        String rule = "'is': 'warp', 'automatic': true, 'to': {'x': '{@name}', 'y': 0}";
        String holes =
                "<object name='0' x='32' y='16' width='16' height='16'/><object name='1' x='48' y='16' width='16' height='16'/>";
        assertThat(rules(room(BODY, rule, holes))).isEmpty();
        assertThat(room(BODY, rule, holes.replace("'48'", "'47'")).fault()).contains("overlaps");
        String strip =
                "<object name='0' x='32' y='0' width='8' height='2'/><object name='1' x='32' y='3' width='8' height='2'/>";
        assertThat(room(
                                "{'width': 4, 'height': 44}",
                                rule.replace("'y': 0", "'y': 1"),
                                strip.replace("y='0'", "y='20'").replace("y='3'", "y='24'"))
                        .replacing("type='S' x='0' y='0'", "type='S' x='0' y='16'")
                        .fault())
                .contains("can be entered only together with");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'round'                       | must be
            '?'                           | still to be filled in
            12                            | a box such as
            {'width': 12}                 | a box such as
            {'width': 12, 'radius': 6}    | a box such as
            {'width': 1, 'height': 8}     | from 2 to 1024
            {'radius': '6'}               | from 1 to 512
            {'radius': 6, 'depth': 2}     | depth
            """)
    void aHeroThatCannotBeReadIsAnError(String hero, String words) {
        assertThat(room(hero, "'is': 'wall'", "").fault()).contains(words);
    }

    @Test
    void whatABodyCannotMeanIsRefused() {
        String box = "<object x='32' y='16' width='8' height='8'/>";
        assertThat(room(BODY, "'is': 'floor', 'exitTo': 'east'", box).fault()).contains("only a hero who steps");
        assertThat(room(BODY, "'is': 'wall'", "<object x='32' y='16'/>").fault())
                .contains("is a point", "'size'");
        assertThat(new Sketch("SXG")
                        .inside('X', "<ellipse/>")
                        .rule("'class': 'X', 'is': 'wall'")
                        .fault())
                .contains("'hero'");
    }

    @Test
    void aMapPastALimitOnPixelsOrVerticesIsRefused() {
        String points = "<object x='0'><polyline points='%s'/></object>";
        assertThat(room(BODY, "'is': 'wall'", points.formatted("0,0 ".repeat(1_000_001)))
                        .fault())
                .contains("1,000,000 vertices");
        assertThat(room(BODY, "'is': 'wall'", "<object width='9999' height='9999'><ellipse/></object>".repeat(1_000))
                        .fault())
                .contains("1,000,000 vertices");
        String size =
                "tilewidth='16' tileheight='16'>\n<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16'";
        assertThat(room(BODY, "'is': 'wall'", "")
                        .replacing(size, size.replace("16", "9000"))
                        .fault())
                .contains("1,000,000,000 pixels");
        assertThat(room(BODY, "'is': 'wall'", points.formatted("0,0 0,9000 ".repeat(9_000)))
                        .replacing(size, size.replace("16", "3000"))
                        .fault())
                .contains("50,000,000 rows");
    }
}
