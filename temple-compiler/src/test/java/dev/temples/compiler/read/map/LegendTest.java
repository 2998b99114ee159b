package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Setting;
import dev.temples.solve.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which rule a thing takes, and what the rule then says. */
class LegendTest {
    @Test
    void aKindThatNoRuleFitsIsReportedOnceWithARuleToPaste() {
        assertThat(new Sketch("S~~DDG").fields('D', "colour=red").faults())
                .satisfiesExactly(
                        water -> assertThat(water)
                                .startsWith("keep.tmx:5 no rule of the legend fits 2 tiles, such as water on the layer"
                                        + " 'Ground' at tile 1,0 of keep")
                                .endsWith("{'class': 'water', 'is': '?'},"),
                        door -> assertThat(door)
                                .startsWith("keep.tmx:11 no rule of the legend fits 2 objects, such as D 2 at tile 3,0"
                                        + " of keep (fields: colour)")
                                .endsWith("{'class': 'D', 'is': '?'},"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'class': 'D'                                     | true
            'class': 'd'                                     | false
            'class': ['X', 'D'], 'layer': 'Things'           | true
            'class': 'D', 'layer': 'Ground'                  | false
            'name': 'gate'                                   | true
            'class': 'D', 'name': ''                         | false
            'class': 'D', 'value': 0                         | false
            'class': 'D', 'tileset': 'tiles'                 | false
            'where': {'size': 2.0, 'hard': true}             | true
            'where': {'size': 2, 'hard': false}              | false
            'where': {'size': [1, 2]}                        | true
            'where': {'untyped': true}                       | true
            'class': 'D', 'where': {'blank': null}           | true
            'class': 'D', 'where': {'size': null}            | false
            """)
    void selectorsAllFit(String selectors, boolean fits) {
        Sketch sketch = new Sketch("SDG")
                .with('D', "name='gate'")
                .fields('D', "size:int=2", "hard:bool=true", "untyped=true", "blank=")
                .rule(selectors + ", 'is': 'wall'")
                .rule("'class': 'D', 'is': 'ignore'");
        assertThat(sketch.verdict()).isEqualTo(fits ? Verdict.UNWINNABLE : Verdict.FINISHABLE);
    }

    @Test
    void tilesAreSelectedByValueTilesetAndThePathOfTheirLayer() {
        Sketch sketch = new Sketch("S~G")
                .replacing("<layer", "<group name='Cellar'><layer")
                .replacing("</layer>", "</layer></group>")
                .rule("'layer': 'Cellar/Ground', 'tileset': 'tiles', 'value': [2, 3], 'is': 'wall'");
        assertThat(sketch.verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aRuleThatFitsNothingIsAWarningThatSaysWhy() {
        List<Diagnostic> warnings = new Sketch("S#>G")
                .rule("'value': 1, 'is': 'ignore'")
                .rule("'class': 'stome', 'is': 'door', 'needs': '{nowhere}'")
                .rule("'class': 'ledges', 'is': 'wall'")
                .read()
                .drawing()
                .orElseThrow()
                .source()
                .findings();
        assertThat(warnings)
                .allMatch(it -> it.severity() == Severity.WARNING && it.rule().orElseThrow() == Rule.UNUSED_RULE)
                .extracting(Sketch::text)
                .containsExactly(
                        "temple.json:3 the rule for 'class': 'stome' fits nothing in the map; did you mean 'stone'?",
                        "temple.json:4 the rule for 'class': 'ledges' fits nothing in the map; correct it or delete it",
                        "temple.json:5 the rule for 'class': 'stone' fits nothing that the rule on line 2 of temple.json"
                                + " has not taken first; move it above that rule, or delete it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'class': 'X', 'where': {'colur': null}, 'is': 'wall'         | no field 'colur' anywhere; did you mean 'colour'?
            'class': 'D', 'is': 'door', 'needs': '{tool}'                | no field 'tool' anywhere; if a class
            'class': 'D', 'is': '?'                                      | the rule for 'class': 'D' is still to be filled in
            'class': 'D'                                                 | needs 'is'
            'class': 'D', 'is': 'dor'                                    | did you mean 'door'?
            'class': null, 'is': 'ignore'                                | 'class' cannot be null
            'class': [], 'is': 'ignore'                                  | lists no choice
            'class': 'D', 'is': 'wall', 'needs': 'Boots'                 | 'is': 'wall' takes no 'needs'
            'class': 'D', 'is': 'door', 'opens': '{colour}'              | 'is': 'door' takes no 'opens'
            'class': 'D', 'is': 'ledge'                                  | this rule needs 'toward'
            'class': 'D', 'is': 'warp'                                   | a warp needs 'to'
            'class': 'X', 'is': 'door', 'needs': 'key'                   | a condition takes a kept item
            'class': 'D', 'is': 'door', 'locked': 'Boots'                | is not under 'spent'
            'class': 'D', 'is': 'door', 'opensWith': 'both'              | must be one of any, all
            'class': 'D', 'is': 'loot', 'items': 'SmallKey'              | would open nothing
            'class': 'D', 'is': 'loot', 'automatic': true, 'locked': true | takes no 'locked'
            'class': 'D', 'is': 'warp', 'automatic': true, 'needs': 'Boots', 'to': 'x' | takes no 'needs'
            'class': 'D', 'is': 'switch', 'automatic': true, 'sets': {'a': ['0', '1']} | sets one state
            'class': 'D', 'is': 'switch', 'sets': {'a': '0', 'b': '1'}   | a switch is one lever
            'class': 'D', 'is': 'loot', 'sets': {'c': '0'}               | there is no switch 'c'
            """)
    void aFaultOfARuleIsAtItsLine(String rule, String complaint) {
        Sketch sketch = new Sketch("SDG")
                .top("'switches': {'a': ['0', '1'], 'b': ['0', '1']}")
                .fields('D', "colour=red")
                .rule(rule)
                .rule("'class': 'D', 'is': 'ignore'");
        assertThat(sketch.fault()).startsWith("temple.json:2 ").contains(complaint);
    }

    @Test
    void aRoleThatTakesNoLockIsNotToldToWriteOne() {
        String fault = new Sketch("SDG")
                .rule("'class': 'D', 'is': 'floor', 'needs': 'key'")
                .fault();
        assertThat(fault).contains("a condition takes a kept item").doesNotContain("'locked'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'is': 'loot', 'items': '{blank}-key'       | needs the field 'blank', which is unset
            'is': 'loot', 'items': '{target}'          | is a reference to an object, which only 'opens' and 'to' take
            'is': 'ledge', 'toward': '{blank}'         | the field in 'toward' is unset
            'is': 'ledge', 'toward': '{colour}'        | must be one of north, east, south, west, not 'red'
            'is': 'door', 'locked': '{colour}'         | 'red' is not under 'spent'
            'is': 'door', 'shut': '{colour}'           | must be true or false
            'is': '{colour}'                           | 'is' must be one of wall
            'is': 'door', 'needs': {'item': '{colour}', 'cuont': 2} | did you mean 'count'?
            """)
    void aFaultOfAFieldIsAtTheObjectsLine(String rule, String complaint) {
        Sketch sketch = new Sketch("SDG")
                .fields('D', "colour=red", "blank=", "target:object=1")
                .rule("'class': 'D', " + rule);
        assertThat(sketch.fault())
                .startsWith("keep.tmx:11 D 2 at tile 1,0 of keep does not suit its rule: ")
                .contains(complaint)
                .contains("It takes the rule on line 2 of temple.json.", "'level': 'keep', 'id': 2");
    }

    @Test
    void aFaultOnManyThingsIsToldOnceWithAFewPlaces() {
        assertThat(new Sketch("SDDDDDDDDG").rule("'class': 'D', 'is': 'door'").fault())
                .contains(
                        "The same goes for 7 more places, such as: - keep.tmx:12 D 3 at tile 2,0 of keep is a door",
                        "D 6")
                .doesNotContain("D 7");
    }

    @Test
    void aLoneFieldKeepsItsTypeAndAnUnsetOneLeavesItsKeyOut() {
        Sketch sketch = new Sketch("SDLG")
                .top("'switches': {'lamp-3': ['off', 'on']}")
                .fields('D', "locked:bool=false", "tool=", "gems:int=2")
                .fields('L', "lamp:int=3", "role=loot", "gives=Gem", "tool=")
                .rule("'class': 'D', 'is': 'door', 'locked': '{locked}', 'shut': '{tool}',"
                        + " 'needs': ['{tool}', {'item': 'Gem', 'count': '{gems}'}]")
                .rule(
                        "'class': 'L', 'is': '{role}', 'items': ['{gives}', '{tool}', 'key'], 'sets': {'lamp-{lamp}': 'on'}");
        assertThat(sketch.thing("D 2").lock()).isEmpty();
        assertThat(sketch.thing("D 2").needs()).isEqualTo(Condition.has(Item.of("Gem"), 2));
        assertThat(sketch.thing("L 3").loot().items()).containsExactly(Item.of("Gem"), Item.SMALL_KEY);
        assertThat(sketch.thing("L 3").sets()).containsExactly(new Setting("lamp-3", "on"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SmallKey   | 'locked': true          | FINISHABLE
            BOSS_KEY   | 'locked': 'master'      | FINISHABLE
            RedKey     | 'locked': 'red-key'     | FINISHABLE
            red key    | 'locked': '{wants}'     | FINISHABLE
            IronBoots  | 'needs': 'Iron Boots'   | FINISHABLE
            iron_boots | 'needs': ['{tool}']     | FINISHABLE
            KeyA       | 'needs': 'KeyA'         | FINISHABLE
            Keys       | 'locked': true          | UNWINNABLE
            """)
    void anItemFromAFieldIsReadWithoutCaseOrSeparators(String gives, String bar, Verdict verdict) {
        Sketch sketch = new Sketch("SLDG")
                .top("'spent': ['red-key']")
                .fields('L', "gives=" + gives)
                .fields('D', "wants=REDKEY", "tool=IronBoots")
                .rule("'class': 'L', 'is': 'loot', 'items': '{gives}'")
                .rule("'class': 'D', 'is': 'door', " + bar);
        assertThat(sketch.verdict()).isEqualTo(verdict);
    }

    @Test
    void aKeyThatTheFormatLacksIsUncheckedUntilDeclared() {
        Sketch sketch = new Sketch("SG").rule("'class': 'G', 'is': 'goal', 'requires': 'Boots', 'comment': 'the end'");
        assertThat(sketch.read().temple()).isPresent();
        assertThat(sketch.read().problems()).extracting(Diagnostic::ruleId).containsExactly("unchecked-key");
        assertThat(sketch.top("'ownKeys': ['requires']").read().problems()).isEmpty();
    }

    @Test
    void thereIsOneStartAndSomeGoal() {
        assertThat(new Sketch("..").faults())
                .satisfiesExactly(
                        start -> assertThat(start).startsWith("temple.json:1 nothing in the map is a start"),
                        goal -> assertThat(goal).startsWith("temple.json:1 nothing in the map is a goal"));
        assertThat(new Sketch("SGS").fault())
                .startsWith("keep.tmx:12 S 3 at tile 2,0 of keep is a second start, besides S 1 at tile 0,0 of keep");
    }

    @Test
    void aFlagThatIsSavedAsTextIsAFlag() {
        for (String key : List.of("locked", "shut")) {
            String rule = "'class': 'D', 'is': 'door', 'mayBePlain': true, '" + key + "': '{barred}'";
            assertThat(new Sketch("SDG").rule(rule).fields('D', "barred=true").verdict())
                    .isEqualTo(Verdict.UNWINNABLE);
            assertThat(new Sketch("SDG").rule(rule).fields('D', "barred=false").verdict())
                    .isEqualTo(Verdict.FINISHABLE);
        }
    }
}
