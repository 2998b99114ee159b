package dev.temples.compiler.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.classic.plan.PlanReader;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.GameData;
import dev.temples.model.Room;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UncheckedKeysTest {
    private static byte[] bytes(String json) {
        return json.replace('\'', '"').getBytes(UTF_8);
    }

    private static void assertUnchecked(Reading reading, String marked, int line, String hint) {
        assertThat(reading.file().temple().isPresent()
                        || reading.file().dungeon().isPresent())
                .as("%s", reading.problems())
                .isTrue();
        assertThat(reading.problems()).hasSize(1);
        assertThat(reading.problems().get(0).toString().replace('"', '\''))
                .startsWith("crypt.json:[" + line + "," + (marked.indexOf('^') + 1) + "] unchecked-key")
                .contains("the proof ignores", hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'key', ^'side': {'west': 'locked'}}               | did you mean 'sides'?
            {'type': 'key', 'sides': null, ^'SIDES': {}}               | did you mean 'sides'?
            {'type': 'key', ^'lock': {'west': true}}                   | did you mean 'locked'?
            {'type': 'key', ^'contents': {}}                           | did you mean 'content'?
            {'type': 'key', ^'doors': {'west': 'locked'}}              | the proof ignores
            {'type': 'key', 'sides': {}, ^'exits': {'W': 'Wall'}}      | the proof ignores
            {'type': 'key', ^'ways': {'west': {'kind': 'locked'}}}     | the proof ignores
            {'type': 'key', ^'doors': ['wall', 'locked']}              | the proof ignores
            {'type': 'key', ^'westDoor': 'masterlocked'}               | the proof ignores
            {'type': 'key', ^'bombable': {'west': true}}               | the proof ignores
            {'type': 'key', ^'walls': ['west']}                        | the proof ignores
            {'type': 'key', ^'requires': {'west': 'Hook'}}             | the proof ignores
            {'type': 'loot', 'content': {^'keys': 2}}                  | the proof ignores
            {'type': 'boss', 'content': {'drops': {^'bombs': 3}}}      | the proof ignores
            {'type': 'pit', 'content': {'targetCoords': {'x': 0, 'y': 0, ^'row': 1}}} | belongs in 'y'
            {'type': 'key', ^'west': 'locked'}                         | belongs under the room's 'sides'
            {'type': 'key', 'sides': {^'up': 'locked'}}                | takes only north, east, south, west
            {'type': 'key', 'sides': {^'West': 'locked'}}              | did you mean 'west'?
            {'type': 'key', 'locked': {^'wets': true}}                 | did you mean 'west'?
            {'type': 'key', 'needs': {^'down': 'Hook'}}                | takes only north
            {'type': 'key', ^'keyId': 'master'}                        | belongs directly under the room's 'content'
            {'type': 'key', ^'name': 'Hall'}                           | belongs
            {'type': 'key', ^'exit': 'master'}                         | at the top of the file
            {'type': 'key', 'content': {^'keyID': 'master'}}           | did you mean 'keyId'?
            {'type': 'key', 'content': {'keyId': ^'mastr'}}            | for the Boss Key write 'master'
            {'type': 'key', 'content': {'keyId': ^'boss'}}             | for the Boss Key write 'master'
            {'type': 'key', 'content': {'keyId': ^'Master_Key'}}       | for the Boss Key write 'master'
            {'type': 'key', 'content': {^'sides': {}}}                 | beside 'content'
            {'type': 'boss', ^'drops': {'dungeon': 'key'}}             | belongs directly under the room's 'content'
            {'type': 'boss', ^'drop': {'dungeon': 'key'}}              | the proof ignores
            {'type': 'boss', ^'lockOnEntr': true}                      | 'lockOnEnter' belongs
            {'type': 'boss', 'content': {^'lockOnEntr': true}}         | did you mean 'lockOnEnter'?
            {'type': 'boss', 'content': {^'lock_on_enter': true}}      | did you mean 'lockOnEnter'?
            {'type': 'boss', 'content': {^'keyDrop': 'small'}}         | in a converted dungeon
            {'type': 'boss', 'content': {'drops': {^'keyId': 'master'}}}  | belongs
            {'type': 'boss', 'content': {'drops': {^'key': true}}}     | the proof ignores
            {'type': 'boss', 'content': {'quest': {^'drops': {}}}}     | belongs
            {'type': 'boss', 'content': {^'difficulty': 3}}            | in 'quest'
            {'type': 'loot', ^'item': 'key'}                           | the proof ignores
            {'type': 'loot', 'content': {^'loot': ['Bomb']}}           | the proof ignores
            {'type': 'loot', 'content': {'items': [], ^'Items': []}}   | did you mean 'items'?
            {'type': 'stairs-up', 'content': {^'lock': 'small'}}       | did you mean 'locked'?
            {'type': 'pit', 'content': {'targetCoords': {'x': 1, 'y': 1, ^'floor': 'B1'}}} | 'targetLevel'
            {'type': 'pit', 'content': {^'target': '2F:0,0'}}          | the proof ignores
            {'type': 'pit', 'content': {^'target': {'x': 1, 'y': 0}}}  | the proof ignores
            {'type': 'key', 'content': {'keyId': ^'red'}}              | fits every lock
            {'type': 'key', 'locked': {^'master': true}}               | on the boss room
            {'type': 'boss', 'locked': {^'master': false}}             | on the boss room
            """)
    void inARoom(String room, String hint) {
        assertUnchecked(LayoutReaderTest.withRoom(room.replace("^", "")), room, 2, hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'maze': [], 'rooms': {}, 'dungeonLayout': {^'exit': 'master'}} | at the top of the file
            {'maze': [], 'rooms': {}, ^'defaultSides': 'wall'}          | did you mean 'defaultSide'?
            {'maze': [], 'rooms': {}, ^'waivers': []}                   | in the plan
            {'maze': [], 'rooms': {}, ^'locks': []}                     | in a layout
            {'maze': [], 'rooms': {}, ^'floors': 2}                     | in a layout
            {'floors': [], ^'edits': []}                                | in the plan
            {'floors': [{'name': '1F', 'cells': [{'row': 0, 'col': 0, ^'key_drop': 'small'}]}]} | did you mean 'keyDrop'?
            {'floors': [{'name': '1F', 'cells': [{'row': 0, 'col': 0, 'hole': {'to': '1F', 'row': 0, 'col': 0, ^'locked': 1}}]}]} | a link's lock is 'lock'
            {'house': {'heroes': [{'name': 'A', 'band': 'grown-up'}], ^'garage': true}} | in the list 'rooms'
            {'floors': [], ^'crystals': 2}                              | in a converted dungeon
            {'floors': [{'name': '1F', 'cells': [], ^'flooded': true}]} | in a floor
            {'floors': [{'name': '1F', 'cells': [{'row': 0, 'col': 0, ^'locked': true}]}]} | a cell's locks go under
            {'floors': [{'name': '1F', 'cells': [{'row': 0, 'col': 0, 'sides': {^'up': 'open'}}]}]} | takes only north
            {'house': {'heroes': [{'name': 'A', 'band': 'grown-up', ^'age': 40}]}} | in a hero
            {'house': {'heroes': [{'name': 'A', 'band': 'grown-up'}], ^'bedroom': 2}} | did you mean 'bedrooms'?
            """)
    void inTheFile(String file, String hint) {
        assertUnchecked(Reading.of(file.replace("^", "")), file, 1, hint);
    }

    @Test
    void aDeclaredKeyIsAPropertyAndNeverASlip() {
        SourcedTemple source = Reading.of("""
                {'maze': [['E']], 'floors': [{'cells': []}], 'rooms': {'E': {'type': 'boss', 'side': 1, 'name': 'x',
                  'locked': {'master': true}, 'sides': {'up': 'roof'},
                  'content': {'difficulty': 'easy', 'chestId': 'c', 'name': 'Hall', 'keyId': 'Small'}}},
                 'ownKeys': ['side', 'name', 'difficulty', 'chestId', 'up', 'floors']}""").source();
        Room room = source.temple().rooms().get(0);

        assertThat(room.name()).contains("Hall");
        assertThat(room.properties().asMap()).containsOnlyKeys("side", "name", "difficulty", "chestId", "sides");
        assertThat(source.temple().properties().asMap()).containsOnlyKeys("floors");
    }

    @Test
    void aDefinedNameKeepsItsMeaningThoughDeclared() {
        String layout =
                "{'ownKeys': ['gold', 'keyId'], 'maze': [['E']], 'rooms': {'E': {'type': 'key', 'content': %s}}}";
        assertThat(Reading.of(layout.formatted("{'gold': 'much'}")).fault()).contains("a whole number");
        assertThat(Reading.of(layout.formatted("{'keyId': 'red'}")).problems()).hasSize(1);
    }

    @Test
    void commentsNeedNoDeclaring() {
        Room room = Reading.of("""
                {'$comment': 'a', 'maze': {'comment': 'b', '1F': [['E']]}, 'rooms': {'$comment': 'c',
                  'E': {'type': 'key', 'comment': 'd', 'content': {'comment': 'e'}}}}""").temple().rooms().get(0);
        assertThat(room.properties()).isEqualTo(GameData.EMPTY.with("comment", "d"));
    }

    @Test
    void theProjectAndThePlanDeclareKeysToo() {
        Diagnostics problems = new Diagnostics(List.of("a"));
        TempleFile file = TempleFile.read(
                Path.of("t.json"), bytes("{'maze': [], 'rooms': {}, 'a': 1, 'b': 2, 'c': 3}"), problems);
        Plan plan = PlanReader.read(
                        Path.of("t.plan.json"),
                        bytes("{'ownKeys': ['b', 'd'], 'd': 4, 'comment': 'x', 'waiver': []}"),
                        false,
                        problems)
                .orElseThrow();

        assertThat(problems.all())
                .extracting(found -> found.unknownKey().orElseThrow())
                .containsExactly("c", "waiver");
        assertThat(plan.addPropertiesTo(file.temple().orElseThrow())
                        .temple()
                        .properties()
                        .asMap())
                .containsOnlyKeys("a", "b", "c", "d", "waiver");
    }

    @Test
    void oneLineDeclaresTheKeysOfEveryFile() {
        String first =
                "{%s 'maze': [['A', 'B']], 'rooms': {'A': {'type': 'key', 'xp': 1}, 'B': {'type': 'key', 'xp': 2}}}";
        String second = "{%s 'maze': [], 'rooms': {}, 'music': 'a.ogg'}";
        List<Diagnostic> problems = Reading.of(first.formatted("")).problems();
        OwnKeysLine line = new OwnKeysLine()
                .gather(problems)
                .gather(Reading.of(second.formatted("")).problems());
        List<String> details = line.addTo(problems).get(0).details();
        String pasted = details.get(details.size() - 1);

        assertThat(problems).hasSize(1);
        assertThat(details.get(0)).contains("1 more place");
        assertThat(pasted).isEqualTo("\"ownKeys\": [\"music\", \"xp\"],");
        assertThat(Reading.of(first.formatted(pasted)).problems()).isEmpty();
        assertThat(Reading.of(second.formatted(pasted)).problems()).isEmpty();
    }

    @Test
    void aCommentOfSeveralLinesMayStandAmongFloorsRoomsAndSwitches() {
        String lines = "'$comment': ['one', 'two'], ";
        Reading reading = Reading.of("{'switches': {" + lines + "'comment': ['off', 'on']}, 'maze': {" + lines
                + "'1F': [['e']]}, 'rooms': {" + lines + "'e': {'type': 'entrance'}}}");

        assertThat(reading.problems()).isEmpty();
        assertThat(reading.temple().floors()).hasSize(1);
        assertThat(reading.temple().mechanics().switches())
                .singleElement()
                .matches(only -> only.name().equals("comment"));
    }
}
