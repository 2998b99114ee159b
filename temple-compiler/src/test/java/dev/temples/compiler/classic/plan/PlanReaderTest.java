package dev.temples.compiler.classic.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.model.Chore;
import dev.temples.model.Item;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanReaderTest {
    private final Diagnostics problems = new Diagnostics();

    private Optional<Plan> read(String json, boolean ofDungeon) {
        return PlanReader.read(
                Path.of("crypt.plan.json"), json.replace('\'', '"').getBytes(UTF_8), ofDungeon, problems);
    }

    @Test
    void readsAPlanAsPeopleTypeIt() {
        Plan plan = read("""
                \uFEFF{ '$schema': 'plan.schema.json', // a comment
                  'name': 'Crypt', 'description': null, 'element': 'earth', 'relic': 'Hammer',
                  'beasts': [{'id': 'mole', 'tier': ' MiniBoss', 'difficulty': 5, 'chore': 'Dig'},],
                  'waivers': [{'rule': 'Floor_Size', 'reason': 'It is long.'}] }""", true).orElseThrow();
        assertThat(plan.titles().element()).contains("earth");
        assertThat(plan.titles().description()).isEmpty();
        assertThat(plan.relic()).contains(Item.of("Hammer"));
        assertThat(plan.beasts()).containsExactly(new Chore(Optional.of("mole"), 5, Optional.of("Dig")));
        assertThat(plan.waivers())
                .singleElement()
                .matches(waiver ->
                        waiver.rule() == Rule.FLOOR_SIZE && waiver.location().line() == 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null | must be an object
            [] | must be an object
            {'change': '1F:0,0', 'chest': 'small-key', 'reason': 'x'} | write {"edits": [ ... ]} round it
            {'relic': 'Boss_Key'} | cannot be the Boss Key
            {'relic': 'Bombs'} | did you mean "Bomb"
            {'beasts': [{'id': 'a', 'tier': 'monster', 'difficulty': 3}]} | from 1 to 2, not 3
            {'beasts': [{'id': 'a', 'tier': 'boss', 'difficulty': 7}]} | from 8 to 13, not 7
            {'beasts': [{'id': 'a', 'tier': 'boss', 'difficulty': 8}, {'id': 'a', 'tier': 'boss', 'difficulty': 9}]} | already a beast
            {'waivers': [{'rule': 'softlock', 'reason': 'x'}]} | cannot be waived
            {'waivers': [{'rule': 'map', 'reason': ' '}]} | must say why
            {'waivers': [{'rule': 'mapp', 'reason': 'x'}]} | did you mean "map"
            {'edits': [{'change': '1F:0,0', 'potKey': true}]} | needs "reason"
            {'edits': [{'potKey': true, 'reason': 'x'}]} | either "add" or "change"
            {'edits': [{'change': '0,0', 'reason': 'x'}]} | a cell such as
            {'edits': [{'add': '1F:0,1001', 'reason': 'x'}]} | past the limit
            {'edits': [{'change': '1F:0,0', 'hole': 'B1:0,0', 'twoWay': true, 'reason': 'x'}]} | needs "stairs" or "teleport"
            """)
    void namesTheFault(String json, String message) {
        assertThat(read(json, true)).isEmpty();
        assertThat(problems.all()).singleElement().asString().contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'edit': []} | did you mean "edits"
            {'edits': [{'change': '1F:0,0', 'east': 'open', 'reason': 'x'}]} | under "sides"
            {'edits': [{'change': '1F:0,0', 'sides': {'up': 'open'}, 'reason': 'x'}]} | takes only north
            {'edits': [{'change': '1F:0,0', 'stairs': {'to': 'B1:0,0', 'lok': 'small-key'}, 'reason': 'x'}]} | did you mean "lock"
            """)
    void anUnknownKeyIsUncheckedAndThePlanOpens(String json, String hint) {
        assertThat(read(json, true)).isPresent();
        assertThat(problems.all()).singleElement().asString().contains("unchecked-key", hint);
    }

    @Test
    void besideALayoutAPlanHoldsOnlyWaivers() {
        assertThat(read("{'waivers': [{'rule': 'map', 'reason': 'x'}]}", false)).isPresent();
        assertThat(read("{'name': 'Crypt', 'edits': []}", false)).isEmpty();
        assertThat(problems.all())
                .hasSize(2)
                .allMatch(problem -> problem.message().contains("only \"waivers\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'change': '1F:0,0', 'chest': 'small-key' | Changed dungeon cell 1F:0,0 (chest small-key)
            'change': '1F:0,0', 'unlock': 'stairs', 'remove': ['map', 'hole'], 'sides': {'east': 'open'} | Changed dungeon cell 1F:0,0 (remove map; remove hole; east side open; unlock stairs)
            'change': '1F:0,0', 'stairs': {'to': 'B1:0,0', 'lock': 'big-key'}, 'twoWay': true | Changed dungeon cell 1F:0,0 (stairs to and from dungeon cell B1:0,0, lock big-key)
            'add': '1F:-1,0', 'room': 'Attic', 'enemies': 2, 'potKey': true, 'keyDrop': 'big', 'properties': {'a': 1}, 'teleport': '1F:0,0' | Added dungeon cell 1F:-1,0 (room Attic; enemies 2; potKey; keyDrop big; properties {a=1}; teleport to dungeon cell 1F:0,0)
            """)
    void anEditSaysAllThatWasTyped(String edit, String words) {
        Plan plan = read("{'edits': [{" + edit + ", 'reason': 'Why.'}]}", true).orElseThrow();
        assertThat(plan.edits()).map(Edit::describe).containsExactly(words + ": Why.");
    }
}
