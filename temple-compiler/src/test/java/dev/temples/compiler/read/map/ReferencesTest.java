package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Condition;
import dev.temples.model.Position;
import dev.temples.solve.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferencesTest {
    private static final String DOOR = "'class': 'D', 'is': 'door'";
    private static final String BUTTON = "'class': 'B', 'is': 'switch', 'opens': ";

    @Test
    void aNameOpensEveryObjectThatHasItAndPassesOverIgnoredOnes() {
        Sketch sketch = new Sketch("SBDDXG")
                .with('D', "name='gate'")
                .with('X', "name='gate'")
                .rule(DOOR)
                .rule(BUTTON + "'gate'")
                .rule("'class': 'X', 'is': 'ignore'");
        assertThat(List.of(sketch.thing("gate (D 3)"), sketch.thing("gate (D 4)")))
                .allMatch(door -> door.openedBy().equals(new Condition.Used("keep#2")));
        assertThat(sketch.verdict()).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void severalOpenersNeedOpensWith() {
        assertThat(twoButtons("").fault())
                .startsWith("keep.tmx:12 D 3 at tile 2,0 of keep is opened by B 2 at tile 1,0 of keep and B 4 at");
        assertThat(twoButtons(", 'opensWith': 'any'").verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(twoButtons(", 'opensWith': 'all'").verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    private static Sketch twoButtons(String opensWith) {
        return new Sketch("SBDBG")
                .fields('B', "target:object=3")
                .rule(DOOR + opensWith)
                .rule(BUTTON + "'{target}'");
    }

    @Test
    void aRelayThatNothingSetsOffLeavesItsDoorShut() {
        Sketch sketch = new Sketch("SRDG")
                .with('D', "name='gate'")
                .rule(DOOR + ", 'opensWith': 'all'")
                .rule("'class': 'R', 'is': 'relay', 'opens': 'gate'");
        assertThat(sketch.verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aDoorThatNothingBarsIsAnErrorUnlessItMayBePlain() {
        assertThat(new Sketch("SDG").rule(DOOR + ", 'locked': false").fault())
                .startsWith("keep.tmx:11 D 2 at tile 1,0 of keep is a door that nothing bars");
        assertThat(new Sketch("SDG").rule(DOOR + ", 'mayBePlain': true").verdict())
                .isEqualTo(Verdict.FINISHABLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'is': 'switch', 'opens': 'end'             | opens end (G 5) at tile 4,0 of keep, which is 'goal' by the rule
            'is': 'switch', 'opens': '{gone}'          | pointing at the object 77, which is not in the map
            'is': 'switch', 'opens': 'pat'             | no object of keep has that name; did you mean 'pad'?
            'is': 'switch', 'opens': '{number}'        | holding no reference
            'is': 'warp', 'to': '{none}'               | is a warp that leads nowhere
            'is': 'warp', 'to': 'pad'                  | is a warp with 2 targets
            'is': 'warp', 'to': 'cellar.tmx#end'       | no such file is part of this temple
            """)
    void aBadTargetIsNamed(String rule, String complaint) {
        Sketch sketch = new Sketch("SBXXG")
                .with('G', "name='end'")
                .with('X', "name='pad'")
                .fields('B', "gone:object=77", "none:object=0", "number:int=5")
                .rule("'class': 'B', " + rule)
                .rule("'class': 'X', 'is': 'ignore'");
        assertThat(sketch.fault())
                .startsWith("keep.tmx:11 B 2 at tile 1,0 of keep ")
                .contains(complaint);
    }

    @Test
    void anObjectOfAnotherMapIsNamedWithItsFile() {
        for (String to :
                List.of("below/cellar.tmx#stairs", "./below/../below/cellar.tmx#stairs", "cellar.tmx#stairs")) {
            assertThat(stairsTo(to).thing("W 2").target()).contains(new Position("cellar", 0, 1));
            assertThat(stairsTo(to).verdict()).isEqualTo(Verdict.FINISHABLE);
        }
        assertThat(stairsTo("stairs").fault()).contains("for the one in another map, write 'cellar.tmx#stairs'");
    }

    private static Sketch stairsTo(String to) {
        return new Sketch("SW")
                .map("['keep.tmx', 'below/cellar.tmx']")
                .file(
                        "below/cellar.tmx",
                        new Sketch(".XG").with('X', "name='stairs'").tmx())
                .rule("'class': 'W', 'is': 'warp', 'to': '" + to + "'")
                .rule("'class': 'X', 'is': 'ignore'");
    }
}
