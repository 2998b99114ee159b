package dev.temples.compiler.classic.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Sketch;
import dev.temples.compiler.diagnostic.Diagnostics;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DungeonEditorTest {
    private final Diagnostics problems = new Diagnostics();

    /** Edits are parted by {@code ;}, and so are a sketch's cells. */
    private Optional<CellDungeon> apply(String cells, String edits) {
        String json = "{'edits': [{" + edits.replace(";", ", 'reason': 'x'}, {") + ", 'reason': 'x'}]}";
        Plan plan = PlanReader.read(
                        Path.of("crypt.plan.json"), json.replace('\'', '"').getBytes(UTF_8), true, problems)
                .orElseThrow();
        return DungeonEditor.apply(sketch(cells), plan.edits(), problems);
    }

    private static CellDungeon sketch(String cells) {
        return Sketch.of(cells.replace(';', '\n'));
    }

    @Test
    void oneEditMayTurnTheBossIntoAMiniboss() {
        CellDungeon edited = apply("1F:0,0 boss", "'change': '1F:0,0', 'miniboss': true, 'boss': false")
                .orElseThrow();
        assertThat(edited.cells().get(0).flags()).containsExactly(CellFlag.MINIBOSS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1F:0,0 chest=map | 'change': '1F:0,0', 'chest': 'small-key' | 1F:0,0 chest=map chest=small-key
            1F:0,0 chest=map | 'change': '1F:0,0', 'chest': 'compass', 'remove': 'map' | 1F:0,0 chest=compass
            1F:0,0 potKey chest=small-key chest=small-key | 'change': '1F:0,0', 'remove': 'small-key' | 1F:0,0 potKey chest=small-key
            1F:0,0 potKey drop=small | 'change': '1F:0,0', 'remove': 'small-key' | 1F:0,0 drop=small
            1F:0,0 enemies drop=big | 'change': '1F:0,0', 'remove': 'big-key' | 1F:0,0 fight
            1F:0,0 puzzle | 'change': '1F:0,0', 'puzzle': false, 'enemies': 2, 'keyDrop': 'small' | 1F:0,0 enemies drop=small
            1F:0,0 east=small-key; 1F:0,1 | 'change': '1F:0,1', 'sides': {'west': 'open'} | 1F:0,0 east; 1F:0,1
            1F:0,0 | 'change': '1F:0,0', 'sides': {'east': 'bomb'}; 'add': '1F:0,1' | 1F:0,0 east=bomb; 1F:0,1
            1F:0,0 stairs=2F:0,0/small-key; 2F:0,0 stairs=1F:0,0/small-key | 'change': '1F:0,0', 'unlock': 'stairs' | 1F:0,0 stairs=2F:0,0; 2F:0,0 stairs=1F:0,0
            1F:0,0 teleport=2F:0,0; 2F:0,0; 3F:0,0 | 'change': '1F:0,0', 'teleport': '3F:0,0', 'twoWay': true | 1F:0,0 teleport=2F:0,0 teleport=3F:0,0; 2F:0,0; 3F:0,0 teleport=1F:0,0
            1F:0,0; 2F:0,0 hole=1F:0,0 | 'change': '2F:0,0', 'hole': {'to': '1F', 'row': 0, 'col': 0, 'lock': 'big-key'} | 1F:0,0; 2F:0,0 hole=1F:0,0/big-key
            1F:0,0; 2F:0,0 hole=1F:0,0 | 'change': '2F:0,0', 'remove': 'hole' | 1F:0,0; 2F:0,0
            """)
    void editsTheCells(String before, String edits, String after) {
        assertThat(apply(before, edits).orElseThrow().cells())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("location", "room")
                .isEqualTo(sketch(after).cells());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'change': '1F:5,5', 'potKey': true | no cell at 1F:5,5
            'add': '1F:0,0' | already a cell
            'add': '1f:5,5' | no floor "1f"; it has 1F
            'change': '1F:0,0', 'sides': {'north': 'open'} | no cell at 1F:-1,0
            'change': '1F:0,0', 'sides': {'east': 'open'} | changes nothing
            'change': '1F:0,0' | changes nothing
            'change': '1F:0,0', 'stairs': '2F:0,0' | no other cell at 2F:0,0
            'change': '1F:0,0', 'remove': 'map' | no map to remove
            'change': '1F:0,0', 'unlock': 'stairs' | no locked stairs
            'change': '1F:0,0', 'keyDrop': 'big' | already drop a key
            'change': '1F:0,1', 'miniboss': true | both the boss and a miniboss
            """)
    void anEditThatMatchesNothingIsAnErrorInThePlan(String edit, String message) {
        assertThat(apply("1F:0,0 drop=small east; 1F:0,1 boss", edit)).isEmpty();
        assertThat(problems.all())
                .singleElement()
                .asString()
                .startsWith("crypt.plan.json:[1,12]")
                .contains(message);
    }
}
