package dev.temples.compiler.read;

import static dev.temples.compiler.read.LayoutSlipsTest.assertFault;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Mechanic;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MechanicsErrorsTest {
    private static final String TOP =
            "{'switches': {'water': ['high', 'low'], 'fan': ['off', 'on']}, 'spent': ['red', 'blue'],";

    private static Reading rooms(String rooms) {
        return Reading.of(TOP + " 'maze': [['A', 'B']], 'rooms': {\n" + rooms.replace("^", "") + "}}");
    }

    private static Reading room(String room) {
        return Reading.of(TOP + " 'maze': [['A']], 'rooms': {'A':\n" + room.replace("^", "") + "}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'switches': ^['water']                                | gives each switch its states
            'switches': {'water': ^['high']}                      | two or more states
            'switches': {'water': ^true}                          | two or more states
            'switches': {'water': ['high', ^'high']}              | already has the state
            'switches': {'water': ['high', ^2]}                   | must be text
            'switches': {^' ': ['a', 'b']}                        | needs a name
            'spent': [^'big-key']                                 | always kept
            'spent': [^'master']                                  | always kept
            'spent': [^'small']                                   | means a small key
            'spent': ^'red'                                       | must be a list
            'brings': [^'keys']                                   | did you mean 'key'?
            'mayBring': [^3]                                      | must be text
            'restart': ^'yes'                                     | must be true, or
            'restart': ^{}                                        | needs 'resets'
            'restart': {'resets': [^'water']}                     | declare it at the top
            'passages': [^{'from': 'A'}]                          | needs 'to'
            'passages': [^{}]                                     | either 'from' and 'to'
            'passages': [^{'to': 'A', 'between': ['A', 'A']}]     | either 'from' and 'to'
            'passages': [{'between': ^['A']}]                     | lists two rooms
            'passages': [{'from': 'A', 'to': ^'a'}]               | did you mean 'A'?
            'passages': [{'from': 'A', 'to': ^'1F:0,4'}]          | is no room
            'passages': [{'from': 'A', 'to': ^'wall'}]            | is no room
            'passages': [{'from': 'A', 'to': ^'B'}]               | stands for 2 cells; name the one that you mean, such as '1F:0,1'
            'passages': [{'from': ^'pit', 'to': 'A'}]             | is a pit
            'passages': [{'between': ['A', ^'1F:0,3']}]           | is a pit
            'passages': [{'from': 'A', 'to': 'pit', 'locked': ^'Bow'}] | is not under 'spent'
            """)
    void atTheTop(String member, String cause) {
        String file = "{'maze': [['A', 'B', 'B', 'pit', 'wall']], 'rooms': {'A': {'type': 'entrance'},"
                + " 'B': {'type': 'key'}, 'pit': {'type': 'pit'}, 'wall': {'type': 'wall'}},\n";
        assertFault(Reading.of(file + member.replace("^", "") + "}"), member, 2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'switch': ^'watr', 'is': 'low'}                      | did you mean 'water'?
            {'switch': 'water', 'is': ^'lo'}                      | did you mean 'low'?
            {'switch': 'water', 'is': ['low', ^'on']}             | only ['high', 'low']
            {'switch': 'water', 'is': ^[]}                        | names no state
            ^{'switch': 'water'}                                  | needs 'is'
            ^{'is': 'low'}                                        | needs 'switch'
            {'any': ^[]}                                          | is empty
            {'all': ^[]}                                          | is empty
            ['Bow', ^[]]                                          | is empty
            {'atLeast': 1, 'of': ^[]}                             | is empty
            {'atLeast': ^0, 'of': ['Bow']}                        | from 1 up
            ^{'of': ['Bow']}                                      | needs 'atLeast'
            {'item': 'Bow', 'count': ^0}                          | from 1 up
            {'item': 'Bow', ^'switch': 'fan', 'is': 'on'}         | does not go with 'item'
            {'any': ['Bow', ^'red']}                              | is spent
            {'not': ^'key'}                                       | is spent
            {'not': 'Idol', ^'any': ['Bow']}                      | does not go with 'not'
            ^{}                                                   | a condition is
            ^true                                                 | a condition is
            """)
    void inACondition(String condition, String cause) {
        String room = "{'type': 'key', 'needs': {'east': " + condition + "}}";
        assertFault(room(room), room, 2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'empty', 'content': {'sets': {'water': 'low', ^'fan': 'on'}}        | a lever moves one switch
            'empty', 'content': {'sets': [{'fan': 'on'}, ^{}]}                  | a lever names a switch
            'empty', 'content': {'sets': ^'water'}                              | must name a switch and its state
            'empty', 'content': {'sets': {^'gate': 'open'}}                     | there is no switch 'gate'
            'empty', 'content': {'onEnter': {'water': ^'dry'}}                  | has no state 'dry'
            'empty', 'content': {'onEnter': {'water': ^['low']}}                | one state
            'empty', 'content': {^'needs': 'Bow', 'onEnter': {'fan': 'on'}}     | offers no loot
            'loot', 'content': {^'needs': 'Bow'}                                | offers no loot
            'key', 'content': {^'needs': 'Bow', 'lockOnEnter': true}            | seals
            'boss', 'content': {^'needs': 'Bow', 'lockOnEnter': false, 'drops': {'gold': 1}} | with no goal
            'pit', 'content': {^'needs': 'Bow'}                                 | falls through a pit
            'pit', 'content': {^'sets': {'fan': 'on'}}                          | falls through a pit
            'pit', 'content': {^'locked': true}                                 | locks only a loot or key room
            'monster', 'content': {^'locked': 'red', 'drops': {'gold': 1}}      | locks only a loot or key room
            'key', 'content': {'locked': ^'Bow'}                                | is not under 'spent'
            'key', 'content': {'locked': ^'rde'}                                | did you mean 'red'?
            'key', 'content': {'locked': ^2}                                    | a lock is true
            'key', 'content': {^'automatic': true, 'needs': 'Bow'}              | bar the room's doors
            'key', 'content': {^'automatic': true, 'locked': true}              | bar the room's doors
            'empty', 'content': {^'automatic': true}                            | hands out nothing
            'monster', 'content': {^'onTake': {'fan': 'on'}, 'gold': 5}         | hands out nothing
            'loot', 'content': {'chest': ^'red'}                                | only a label
            'key', 'sides': {'east': 'shortcut'}, 'locked': {'east': ^true}     | takes no lock
            'key', 'sides': {'east': 'bombable'}, 'locked': {'east': ^'red'}    | keep one
            """)
    void inARoom(String rest, String cause) {
        String room = "{'type': " + rest + "}";
        assertFault(room(room), room, 2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'sides': {'east': 'one-way'}    | 'sides': {'west': ^'wall'}    | must be 'door' or left out
            'sides': {'east': 'shortcut'}   | 'sides': {'west': ^'locked'}  | must be 'door' or left out
            'sides': {'east': 'one-way'}    | 'locked': {'west': ^true}     | never leaves this way
            'sides': {'east': 'shortcut'}   | 'locked': {'west': ^'master'} | takes no lock
            'locked': {'east': ^'red'}      | 'locked': {'west': 'blue'}    | takes 'blue'
            'sides': {'east': 'locked'}     | 'locked': {'west': ^'blue'}   | takes 'key'
            'sides': {'east': 'bombable'}   | 'locked': {'west': ^'blue'}   | takes 'Bomb'
            'content': {'locked': ^'red', 'to': '1F:0,1'} | 'content': {'locked': true, 'to': '1F:0,0'} | takes 'key'
            """)
    void atTwoEnds(String west, String east, String cause) {
        String rooms = "'A': {'type': 'stairs-up', " + west + "}, 'B': {'type': 'stairs-down', " + east + "}";
        assertFault(rooms(rooms), rooms, 2, cause);
    }

    @Test
    void namesMayDifferInCaseAndAConditionMayHaveAComment() {
        Room room = room("{'type': 'key', 'locked': {'east': 'RED'},"
                        + " 'needs': {'east': {'switch': 'Water', 'is': ' LOW', 'comment': 'x'}}}")
                .temple()
                .rooms()
                .get(0);
        assertThat(room.condition(Direction.EAST)).isEqualTo(Condition.switchIs("water", "low"));
        assertThat(room.lock(Direction.EAST)).contains(Item.of("red"));
    }

    @Test
    void anUnknownKeyInAConditionOrAPassageIsUnchecked() {
        Reading reading = Reading.of("""
                {'maze': [['A']], 'rooms': {'A': {'type': 'key', 'needs': {'east': {'item': 'Bow', 'cuont': 2}}}},
                 'passages': [{'from': 'A', 'to': 'A', 'lock': true}]}""");
        assertThat(reading.opened().properties()).hasToString("{passages=[{lock=true}]}");
        assertThat(reading.problems())
                .map(found -> found.unknownKey().orElseThrow())
                .containsExactly("cuont", "lock");
    }

    @Test
    void besideAGoalTheBossKeyIsNoRuleToRestate() {
        Reading reading = rooms("'A': {'type': 'boss', 'locked': {'master': true}}, 'B': {'type': 'goal'}");
        assertThat(reading.problems()).singleElement().asString().contains("unchecked-key", "with no goal");
    }

    @Test
    void aGamesOwnDataUnderANewNameGetsOneCommandThatMovesItAll() {
        Reading reading = Reading.of("""
                {'switches': 3, 'restart': 'checkpoint', 'spent': ['gold'], 'maze': [['A', 'B']], 'rooms': {
                  'A': {'type': 'empty', 'content': {'sets': {'flag': 'seen'}, 'automatic': true}},
                  'B': {'type': 'empty', 'content': {'sets': 4, 'gold': 'much'}}}}""");
        String command = "mvn temples:fix -Dtemples.file=crypt.json -Dtemples.moveKeys=switches,restart,sets,automatic";

        assertThat(reading.faults()).hasSize(6);
        assertThat(reading.problems())
                .map(found -> found.details())
                .filteredOn(lines -> !lines.isEmpty())
                .hasSize(4)
                .allMatch(lines -> lines.get(0).endsWith(command))
                .allMatch(lines -> lines.get(1).endsWith("fix crypt.json --move-keys switches,restart,sets,automatic"));
    }

    @Test
    void aSpentItemInAConditionIsSentToALockOnlyWhereOneMayStand() {
        assertThat(room("{'type': 'key', 'content': {'needs': 'key'}}").fault()).contains("'locked'", "'count': 1");
        for (String item : List.of("key", "Bomb", "red")) {
            assertThat(room("{'type': 'goal', 'content': {'needs': '" + item + "'}}")
                            .fault())
                    .contains("is spent", "'count': 1")
                    .doesNotContain("'locked'");
        }
    }

    @Test
    void aValueThatAsksForNoMechanicStaysTheGamesOwn() {
        String top = "'restart': false, 'switches': {}, 'spent': ['key'], 'brings': [], 'mayBring': [], 'passages': []";
        String content = "'automatic': false, 'sets': [], 'onEnter': {}, 'onTake': {}";
        String rest = ", 'maze': [['A']], 'rooms': {'A': {'type': 'entrance', 'content': {";
        Temple bare = Reading.of("{" + top + rest + content + "}}}}").temple();
        Temple moved = Reading.of("{'properties': {" + top + "}" + rest + "'properties': {" + content + "}}}}}")
                .temple();

        assertThat(bare).isEqualTo(moved);
        assertThat(bare.mechanicsInUse()).isEmpty();
        assertThat(bare.properties().asMap()).hasSize(6);
        assertThat(bare.rooms().get(0).properties().asMap()).hasSize(4);
    }

    @Test
    void aValueThatFitsCountsUnlessItIsUnderProperties() {
        Temple temple = Reading.of("{'restart': true, 'properties': {'brings': ['Bow']}, 'maze': [], 'rooms': {}}")
                .temple();
        assertThat(temple.mechanicsInUse()).containsExactly(Mechanic.RESTART);
        assertThat(temple.properties().getList("brings", String.class)).isEqualTo(List.of("Bow"));
    }
}
