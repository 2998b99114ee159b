package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.solve.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a legend can say of a game whose maps must stay as they are. */
class RealMapsTest {
    private static final String WARP = "'class': 'W', 'is': 'warp', ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'level': 'keep'                                | true
            'level': ['x', 'k*p']                          | true
            'level': 'ke'                                  | false
            'id': 2                                        | true
            'id': ['3', 4]                                 | false
            'hasShapes': false                             | true
            'hasShapes': true                              | false
            'where': {'act': {'matches': 'go \\\\d{1,2}'}} | true
            'where': {'act': {'matches': 'go'}}            | false
            'where': {'act': [null, {'matches': '.*7'}]}   | true
            'where': {'*': {'matches': 'go .*'}}           | true
            'where': {'*': 'go 8'}                         | false
            'where': {'@level': 'keep', '@name': null}     | true
            'where': {'@level.dark': true}                 | true
            'where': {'@layer.solid': false}               | false
            """)
    void newSelectors(String selectors, boolean fits) {
        Sketch sketch = new Sketch("SDG")
                .fields('D', "act=go 7", "other=x")
                .replacing("<!-- more -->", "<properties><property name='dark' value='true'/></properties>")
                .replacing("'Things'>", "'Things'><properties><property name='solid' value='true'/></properties>")
                .rule("'class': 'D', " + selectors + ", 'is': 'wall'")
                .rule("'class': 'D', 'is': 'ignore'");
        assertThat(sketch.verdict()).isEqualTo(fits ? Verdict.UNWINNABLE : Verdict.FINISHABLE);
    }

    @Test
    void groupsBecomeFieldsAndSeveralFieldsMustNotFitTheStar() {
        String rule = "'class': 'L', 'where': {'*': {'matches': 'give (?<item>[a-z]+)(?<more>!)?'}}, 'is': 'loot',"
                + " 'items': ['{item}', '{more}', '{@level}-map']";
        assertThat(new Sketch("SLG")
                        .fields('L', "a=give gem", "b=x")
                        .rule(rule)
                        .thing("L 2")
                        .loot()
                        .items())
                .containsExactly(Item.of("gem"), Item.of("keep-map"));
        assertThat(new Sketch("SLG")
                        .fields('L', "a=give gem", "b=give gem")
                        .rule(rule)
                        .fault())
                .contains("has several fields that fit '*', such as 'a' and 'b'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'class': 'X'     |                                       | FINISHABLE
            'class': 'X'     | 'size': [16, 48],                     | UNWINNABLE
            'class': 'X'     | 'size': ['16', '{tall}'],             | UNWINNABLE
            'class': 'X'     | 'size': [16, 48], 'offset': [0, 16],  | FINISHABLE
            'class': 'water' | 'size': [16, 48],                     | UNWINNABLE
            'class': 'water' | 'offset': [0, 16],                    | FINISHABLE
            """)
    void sizeAndOffsetReshapeObjectsAndTiles(String selector, String keys, Verdict verdict) {
        Sketch sketch = new Sketch(".....", "SX.~G", ".....")
                .fields('X', "tall:int=48")
                .rule(selector + ", " + (keys == null ? "" : keys) + " 'is': 'wall'")
                .rule("'class': ['X', 'water'], 'is': 'ignore'");
        assertThat(sketch.verdict()).isEqualTo(verdict);
    }

    @Test
    void thingsLieAtTheirPlacesAndAreKnownByTheirNames() {
        Sketch sketch = new Sketch("...G", "####", "B...")
                .replacing("<!-- more -->", "<properties><property name='x' value='1.25'/></properties>")
                .top("""
                        'yUp': true, 'things': [{'is': 'start', 'at': {'x': '{@level.x}', 'y': 0}},
                        {'name': 'gate', 'is': 'door', 'at': {'level': 'keep.tmx', 'x': 1, 'y': 2, 'width': 2}},
                        {'name': 'in', 'is': 'ignore', 'at': {'x': 0, 'y': 2}},
                        {'name': 'rope', 'is': 'warp', 'to': 'in', 'at': {'x': 3, 'y': 0}}]""")
                .rule("'class': 'B', 'is': 'switch', 'opens': 'gate'");
        Temple temple = sketch.temple();
        assertThat(temple.map().orElseThrow().start()).isEqualTo(new Position("keep", 2, 1));
        assertThat(temple.things()).extracting(thing -> thing.id()).containsExactly("keep#1", "keep#2", "gate", "rope");
        assertThat(sketch.verdict()).isEqualTo(Verdict.SOFTLOCK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'is': 'loot', 'at': {'x': 0, 'y': 0}}                               | needs a 'name'
            {'name': 'a', 'is': 'loot'}                                          | needs 'at'
            {'name': 'a', 'is': 'loot', 'at': {'x': 0}}                          | needs 'y'
            {'name': 'a', 'is': 'loot', 'at': {'x': '?', 'y': 0}}                | still to be filled in
            {'name': 'a', 'is': 'loot', 'at': {'x': 0, 'y': 0, 'width': 0}}      | more than 0
            {'name': 'a', 'is': 'loot', 'at': {'x': '{@level.x}', 'y': 0}}       | no field '@level.x'
            {'name': 'a', 'is': 'loot', 'at': {'level': 'kep', 'x': 0, 'y': 0}}  | did you mean 'keep'?
            {'name': 'a', 'is': 'loot', 'at': {'x': 9, 'y': 0}}                  | lies outside
            {'is': 'start', 'at': {'x': 1, 'y': 0}}                              | is a second start
            {'name': 'a', 'is': 'goal', 'at': {'x': 0, 'y': 0}}, {'name': 'a', 'is': 'goal', 'at': {'x': 0, 'y': 0}} | give each its own
            """)
    void aBadThingIsNamed(String things, String complaint) {
        assertThat(new Sketch("SG").top("'things': [" + things + "]").fault()).contains(complaint);
    }

    private static Sketch twoMaps(String rule) {
        return new Sketch("SW")
                .fields('W', "map=cellar.tmx", "n:int=7", "blank=")
                .map("'*.tmx'")
                .file("cellar.tmx", new Sketch(".X#G.").with('X', "name='7'").tmx())
                .rule(WARP + rule)
                .rule("'class': 'X', 'is': 'ignore'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'level': '{map}', 'x': '4', 'y': 0.25}          | cellar:0,4
            {'x': 0, 'y': 0}                                 | keep:0,0
            {'level': '{blank}', 'x': 0, 'y': 0}             | keep:0,0
            {'level': '{map}', 'name': '{n}'}                | cellar:0,1
            {'class': 'X', 'where': {'map': null}}           | cellar:0,1
            {'level': 'c*', 'id': 2}                         | cellar:0,3
            """)
    void aWarpLeadsToAPlaceOrToWhatFits(String to, String landing) {
        assertThat(twoMaps("'to': " + to).thing("W 2").target()).isEqualTo(Position.parse(landing));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'level': 'attic', 'name': 'in'}       | true  | no level of this temple has that name
            {'level': 'cellar', 'name': 'in'}      | true  | which fits no object
            {'level': 'cellar', 'name': '{blank}'} | true  | the field for 'name' is unset
            {'level': 'cellar', 'x': 5, 'y': 0}    | true  | lies outside that level
            'nobody'                               | true  | no object of keep has that name
            {'level': 'cellar'}                    | false | is a warp with 2 targets
            {'level': 'cellar', 'x': 2, 'y': 0}    | false | is a wall
            {}                                     | false | 'to' needs 'x' and 'y', or selectors
            """)
    void onlyAMissingTargetMayDangle(String to, boolean dangles, String complaint) {
        assertThat(twoMaps("'to': " + to).fault()).contains(complaint);
        MapReading reading = twoMaps("'mayDangle': true, 'to': " + to).read();
        assertThat(reading.temple().isPresent()).isEqualTo(dangles);
        assertThat(reading.problems()).extracting(Diagnostic::ruleId).contains(dangles ? "dangling-warp" : "invalid");
        reading.temple().ifPresent(temple -> assertThat(temple.things()).hasSize(1));
    }

    @Test
    void oneRunTellsOfEveryKindOfFaultOnce() {
        Sketch sketch = new Sketch("SUUWWDDXVA#G")
                .rule(WARP + "'to': 'nobody'")
                .rule("'class': 'V', 'is': 'warp', 'to': {'x': 10, 'y': 0}")
                .rule("'class': 'D', 'is': 'door'")
                .rule("'class': 'X', 'is': '?'")
                .rule("'class': 'A', 'is': 'ledge'");
        assertThat(sketch.faults())
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("still to be filled in"),
                        fault -> assertThat(fault).contains("needs 'toward'"),
                        fault -> assertThat(fault).contains("no rule of the legend fits 2 objects"),
                        fault -> assertThat(fault).contains("has that name", "1 more place"),
                        fault -> assertThat(fault).contains("is a wall"));
    }

    @Test
    void manyKindsWithNoRuleAreOneFault() {
        assertThat(new Sketch("SABCDEFG").fault()).contains("fits 6 kinds", "{'class': 'F', 'is': '?'}, // 1 object");
    }

    @Test
    void anIncludeStandsForItsRulesAndAddsItsThings() {
        Sketch sketch = new Sketch("SDG")
                .rule("'include': 'parts/a.legend.json'")
                .rule("'class': 'D', 'is': 'wall'")
                .file(
                        "parts/a.legend.json",
                        "{'legend': [{'include': 'b.legend.json'}, {'class': 'D', 'is': 'door', 'locked': true}]}")
                .file(
                        "parts/b.legend.json",
                        "{'things': [{'name': 'smith', 'is': 'loot', 'items': 'key', 'at': {'x': 0, 'y': 0}}]}");
        assertThat(sketch.verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(sketch.file("parts/b.legend.json", "{'legend': [{'include': './a.legend.json'}]}")
                        .fault())
                .isEqualTo("parts/b.legend.json:1 parts/a.legend.json includes itself; delete this entry");
    }
}
