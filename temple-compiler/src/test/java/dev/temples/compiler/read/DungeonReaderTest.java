package dev.temples.compiler.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DungeonReaderTest {
    private static final Position ORIGIN = new Position("1F", 0, 0);
    private static final Location LINE_2 = new Location(Path.of("crypt.json"), 2, 1);

    /** A floor of one row and two columns, with these cells on line 2. */
    private static Reading withCells(String cells) {
        return Reading.of("{'floors': [{'name': '1F', 'rows': 1, 'cols': 2, 'cells': [\n" + cells + "]}]}");
    }

    @Test
    void readsEveryField() {
        List<Cell> cells = withCells("""
                {'row': 0, 'col': 0, 'room': 'Hall', 'sides': {'north': 'Small_Key', 'west': 'wall'}, 'enemies': 3,
                 'chest': ['map', ' BIG-KEY'], 'keyDrop': 'small', 'potKey': true, 'boss': true, 'puzzle': true,
                 'shutter': true, 'entrance': true, 'teleport': {'to': '1f', 'row': 0, 'col': 1},
                 'stairs': {'to': '9F', 'row': 2, 'col': 3, 'lock': 'big-key'}, 'hole': null}""").dungeon().cells();
        assertThat(cells)
                .containsExactly(Cell.at(ORIGIN, LINE_2)
                        .room("Hall")
                        .side(Direction.NORTH, CellSide.SMALL_KEY)
                        .enemies(3)
                        .chests(List.of(Chest.MAP, Chest.BIG_KEY))
                        .keyDrop(Optional.of(KeyDrop.SMALL))
                        .flag(CellFlag.POT_KEY, true)
                        .flag(CellFlag.BOSS, true)
                        .flag(CellFlag.PUZZLE, true)
                        .flag(CellFlag.SHUTTER, true)
                        .flag(CellFlag.ENTRANCE, true)
                        .link(new Link(Link.Kind.STAIRS, new Position("9F", 2, 3), Optional.of(Link.Lock.BIG_KEY)))
                        .link(Link.free(Link.Kind.TELEPORT, new Position("1F", 0, 1)))
                        .build());
    }

    @Test
    void whatIsLeftOutIsWallsAndNothing() {
        CellDungeon dungeon = Reading.of("{'report': {'smallKeys': 'lies'}, 'floors': [{'name': '1F', 'cells': [\n"
                        + "{'row': 0, 'col': 2, 'chest': 'map'}]}]}")
                .dungeon();
        assertThat(dungeon.id()).isEqualTo("crypt");
        assertThat(dungeon.properties().isEmpty()).isTrue();
        assertThat(dungeon.floors().get(0).cols()).isEqualTo(3);
        assertThat(dungeon.cells())
                .containsExactly(Cell.at(new Position("1F", 0, 2), LINE_2)
                        .chest(Chest.MAP)
                        .build());
    }

    @Test
    void theGamesOwnKeysBecomeProperties() {
        CellDungeon dungeon = Reading.of("""
                {'ownKeys': ['author', 'music', 'dark', 'damage'], 'author': 'Ann', 'floors': [{'name': '1F', 'music': 'a.ogg', 'cells': [
                  {'row': 0, 'col': 0, 'dark': true, 'hole': {'to': '1F', 'row': 0, 'col': 0, 'damage': 2}}]}]}""").dungeon();
        assertThat(dungeon.properties()).hasToString("{author=Ann, floors={1F={music=a.ogg}}}");
        assertThat(dungeon.cells().get(0).properties())
                .isEqualTo(GameData.of(Map.of("dark", true, "hole", GameData.of(Map.of("damage", 2)))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ^{'row': 0}                                                 | a cell needs 'col'
            {'row': ^1, 'col': 0}                                       | outside its floor, whose 'rows' is 1
            {'row': 0, 'col': ^-1}                                      | a whole number from 0
            {'row': 0, 'col': 0}, ^{'row': 0, 'col': 0}                 | already a cell at 1F:0,0, on line 2
            {'row': 0, 'col': 0, 'sides': {'east': ^'small-key'}}, {'row': 0, 'col': 1, 'sides': {'west': 'open'}} | the west side of 1F:0,1 is 'open'
            ^{'row': 0, 'col': 0}, {'row': 0, 'col': 1, 'sides': {'west': 'bomb'}} | a missing side is a wall
            {'row': 0, 'col': 0, 'sides': {'east': ^'opn'}}, {'row': 0, 'col': 1, 'sides': {'west': 'open'}} | did you mean 'open'?
            {'row': 0, 'col': 0, 'keyDrop': ^true}                      | one of small, big
            {'row': 0, 'col': 0, 'potKey': ^1}                          | true or false
            {'row': 0, 'col': 0, 'chest': ['map', ^'key']}              | an entry of 'chest' must be one of
            {'row': 0, 'col': 0, 'enemies': ^'3'}                       | a whole number
            {'row': 0, 'col': 0, 'stairs': ^true}                       | must be an object
            {'row': 0, 'col': 0, 'stairs': ^{'to': '1F', 'row': 0}}     | a link needs 'col'
            {'row': 0, 'col': 0, 'stairs': {'to': '1F', 'row': 0, 'col': 1, 'lock': ^'small'}}   | one of small-key, big-key
            """)
    void slipInACell(String cells, String cause) {
        LayoutSlipsTest.assertFault(withCells(cells.replace("^", "")), cells, 2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'floors': ^{'1F': []}}                                     | must be a list
            {'floors': [^{'cells': []}]}                                | a floor needs 'name'
            {'floors': [{'name': '1F', ^'cell': []}]}                   | did you mean 'cells'?
            {'floors': [{'name': '1F', 'cells': []}, {'name': ^'1F', 'cells': []}]} | already a floor named '1F'
            """)
    void slipInTheFile(String file, String cause) {
        LayoutSlipsTest.assertFault(Reading.of(file.replace("^", "")), file, 1, cause);
    }
}
