package dev.temples.compiler.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutSlipsTest {
    /** A {@code ^} marks where the message must point. */
    static void assertFault(Reading reading, String marked, int line, String cause) {
        assertThat(reading.fault())
                .startsWith(line + "," + (marked.indexOf('^') + 1) + " ")
                .contains(cause);
    }

    @Test
    void gridsUnderFloorsAreSentToMaze() {
        assertThat(Reading.of("{'floors': {'1F': [['E']]}, 'rooms': {'E': {'type': 'entrance'}}}")
                        .fault())
                .startsWith("1,2 ")
                .contains("go under 'maze'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ^{}                                                        | a room needs 'type'
            ^'key'                                                     | 'X' must be an object
            {^'tpye': 'key'}                                           | did you mean 'type'?
            {'type': ^'minibos'}                                       | did you mean 'miniboss'?
            {'type': ^3}                                               | must be one of
            {'type': 'key', ^'type': 'empty'}                          | duplicate key 'type'
            {'type': 'key', 'sides': {'west': ^'lockd'}}               | did you mean 'locked'?
            {'type': 'key', 'sides': {'west': ^'master-locked'}}       | did you mean 'masterlocked'?
            {'type': 'key', 'sides': ^['locked']}                      | must be an object
            {'type': 'key', 'locked': {'west': ^'true'}}               | true, without quotes
            {'type': 'key', 'locked': ^true}                           | must be an object
            {'type': 'stairs-up', 'locked': ^'small'}                  | a chest belongs under 'content'
            {'type': 'key', 'sides': {'west': 'wall'}, 'locked': {'west': ^true}}    | keep one
            {'type': 'key', 'sides': {'west': 'locked'}, 'locked': {'west': ^false}} | keep one
            {'type': 'key', 'needs': {'west': ^'small_key'}}           | make the side 'locked'
            {'type': 'key', 'needs': {'west': ^'bomb'}}                | make the side 'bombable'
            {'type': 'key', 'needs': {'west': ^'Bombs'}}               | did you mean 'Bomb'?
            {'type': 'key', 'needs': {'west': ^' '}}                   | cannot be blank
            {'type': 'key', 'content': {^'targetLevel': '2F'}}         | this room's type is 'key'
            {'type': 'wall', 'content': {^'to': '2F:0,0'}}             | this room's type is 'wall'
            {'type': 'key', 'properties': {'a': 1}, 'content': {'properties': {^'a': 2}}} | given twice
            {'type': 'boss', 'content': {'lockOnEnter': ^'yes'}}       | true or false
            {'type': 'boss', 'content': {'drops': ^['key']}}           | must be an object
            {'type': 'loot', 'content': {'items': ^'key'}}             | must be a list
            {'type': 'loot', 'content': {'items': [^null]}}            | cannot be null
            {'type': 'loot', 'content': {'items': [^{'name': 'key'}]}} | an entry of 'items' must be text
            {'type': 'loot', 'content': {'items': [^'keys']}}          | did you mean 'key'?
            {'type': 'loot', 'content': {'items': [^'Bmob']}}          | did you mean 'Bomb'?
            {'type': 'loot', 'content': {'items': [^'Bomb x3']}}       | once for each
            {'type': 'loot', 'content': {'items': [^'2 small keys']}}  | did you mean 'small-key'?
            {'type': 'loot', 'content': {'dungeon': ^'smallKey'}}      | did you mean 'small-key'?
            {'type': 'loot', 'content': {'dungeon': ^'mastr-key'}}     | did you mean 'master-key'?
            {'type': 'loot', 'content': {'dungeon': ^'master'}}        | did you mean 'master-key'?
            {'type': 'loot', 'content': {'chest': ^'small-key'}}       | only a label
            {'type': 'loot', 'content': {'dungeon': ^'ｋｅｙ'}}           | did you mean 'key'?
            {'type': 'loot', 'content': {'dungeon': ^'key\u200B'}}     | the item 'key\\u200b'
            {'type': 'loot', 'content': {'gold': ^-1}}                 | a whole number from 0
            {'type': 'loot', 'content': {'gold': ^1.5}}                | a whole number from 0
            {'type': 'loot', 'content': {'gold': ^'5'}}                | not the text '5'
            {'type': 'loot', 'content': {'gold': ^1e999999999}}        | a whole number from 0
            {'type': 'pit', 'content': {'to': ^'2F'}}                  | floor:row,col
            {'type': 'pit', 'content': {'to': ^'2F:0,1001'}}           | row or column 1,000
            {'type': 'pit', 'content': {^'to': '2F:0,0', 'targetLevel': '2F'}} | keep one spelling
            {'type': 'pit', 'content': {'targetCoords': ^{'x': 1}}}    | needs 'y'
            """)
    void inARoom(String room, String cause) {
        assertFault(LayoutReaderTest.withRoom(room.replace("^", "")), room, 2, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ^[]                                                         | one object
            ^null                                                       | one object
            ^{'name': 'x'}                                              | this is no temple
            {^'Maze': []}                                               | did you mean 'maze'?
            {'maze': [], ^'floors': [{'cells': []}]}                    | different kinds of temple
            ^{'maze': [['E']]}                                          | a layout needs 'rooms'
            {'maze': [['E']], ^'room': {}}                              | did you mean 'rooms'?
            {'dungeonLayout': ^{'rooms': {}}}                           | needs 'maze'
            {'maze': ^'E', 'rooms': {}}                                 | a list of rows
            {'maze': [^'E', 'F'], 'rooms': {}}                          | a list of tokens
            {'maze': {^' ': []}, 'rooms': {}}                           | a floor needs a name
            {'maze': [[^1]], 'rooms': {}}                               | must be text
            {'maze': [[^'']], 'rooms': {}}                              | for no room write '_'
            {'maze': [[^'k', 'k']], 'rooms': {'K': {'type': 'key'}}}    | has no room under 'rooms'; did you mean 'K'?
            {'maze': [['_']], 'rooms': {^'_': {'type': 'key'}}}         | always means no room
            {'maze': [], 'rooms': {}, 'dungeonLayout': {^'maze': []}}   | keep one
            {'maze': [], 'rooms': {}, 'defaultSide': ^'locked'}         | one of door, wall
            {'maze': [], 'rooms': {}, 'exit': ^'boss'}                  | must be master
            {'maze': [], 'rooms': {}, 'entrance': ^[1]}                 | [row, col]
            {'maze': [], 'rooms': {}, 'properties': ^[]}                | must be an object
            {'maze': [], 'rooms': {}, 'id': ^7}                         | must be text
            {'maze': [], 'rooms': {}, 'id': ^''}                        | cannot be blank
            {'maze': [], 'rooms': {}} ^{}                               | text after the end
            """)
    void inTheFile(String file, String cause) {
        assertFault(Reading.of(file.replace("^", "")), file, 1, cause);
    }

    @Test
    void everyFaultIsReportedInOneRun() {
        Reading reading = Reading.of("""
                {'id': 'deep', 'maze': [['A', 'B', 'C']], 'rooms': {
                  'A': {'type': 'emty'},
                  'B': {'type': 'key', 'side': {}, 'type': 'key'}}}""");
        assertThat(reading.faults()).hasSize(4);
        assertThat(reading.file().id()).isEqualTo("deep");
    }
}
