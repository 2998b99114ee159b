package dev.temples.compiler.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutReaderTest {
    /** An entrance and, east of it on line 2, this room. */
    static Reading withRoom(String room) {
        return Reading.of(
                "{'maze': {'1F': [['E', 'X']], '2F': []}, 'rooms': {'E': {'type': 'entrance'}, 'X':\n" + room + "}}");
    }

    private static Room room(String room) {
        return withRoom(room).temple().room(new Position("1F", 0, 1));
    }

    @Test
    void readsEveryField() {
        Temple read = Reading.of("""
                {'id': 'deep', 'name': 'The Deep', 'description': 'Wet', 'region': 'isles', 'theme': 'bath',
                 'element': 'water', 'generated': true, 'entrance': [1, 0, 1], 'exit': 'master', 'defaultSide': 'wall',
                 'maze': {'2F': [['_', '_', 'K']], '1F': [['M', 'E'], ['L'], ['S']]},
                 'rooms': {
                  'E': {'type': 'entrance', 'id': 'door', 'locked': {'west': true}, 'needs': {'west': 'Hook'}},
                  'M': {'type': 'monster', 'sides': {'south': 'bombable'}, 'content': {'name': 'Den', 'lockOnEnter': true,
                        'questId': 'a', 'questIds': ['b', 'c'], 'quest': {'beastId': 'rat', 'difficulty': 2, 'chore': 'Mop'},
                        'drops': {'chest': 'gold', 'dungeon': 'key', 'gold': 5}}},
                  'L': {'type': 'loot', 'content': {'dungeon': 'map', 'items': ['Bomb', 'Bomb'], 'gold': 9}},
                  'K': {'type': 'key', 'content': {'keyId': 'master'}},
                  'S': {'type': 'stairs-up', 'content': {'targetLevel': '2F', 'targetCoords': {'x': 2, 'y': 0}, 'locked': 'small'}}}}
                """).temple();

        TempleBuilder deep = Temple.builder("deep")
                .name("The Deep")
                .description("Wet")
                .region("isles")
                .theme("bath")
                .element("water")
                .generated(true)
                .endsInMasterRoom(true)
                .defaultSide(Side.WALL);
        deep.room("1F", 0, 1, RoomType.ENTRANCE)
                .id("door")
                .side(Direction.WEST, Side.LOCKED)
                .needs(Direction.WEST, Item.of("Hook"));
        deep.room("1F", 0, 0, RoomType.MONSTER)
                .side(Direction.SOUTH, Side.BOMBABLE)
                .name("Den")
                .sealed(true)
                .questId("a")
                .questIds(List.of("b", "c"))
                .chore(Chore.of("rat", 2).titled("Mop"))
                .drops(Loot.of(Item.SMALL_KEY).withGold(5).inChest("gold"));
        deep.room("1F", 1, 0, RoomType.LOOT)
                .contents(Loot.of(Item.MAP, Item.BOMB, Item.BOMB).withGold(9));
        deep.room("2F", 0, 2, RoomType.KEY).keyId("master");
        deep.room("1F", 2, 0, RoomType.STAIRS_UP).target("2F", 0, 2).stairsLock(StairsLock.SMALL);
        assertThat(read).isEqualTo(deep.build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': ' Stairs_UP '}                                              | {'type': 'stairs-up'}
            {'type': 'key', 'sides': null, 'side': null, 'content': {'gold': null}} | {'type': 'key'}
            {'type': 'loot', 'content': {'chest': ' Dungeon'}}                   | {'type': 'loot', 'content': {'chest': 'dungeon'}}
            {'type': 'key', '$schema': 'x', /* why */ }                          | {'type': 'key'}
            {'type': 'key', 'content': {'keyId': ' Master '}}                    | {'type': 'key', 'content': {'keyId': 'master'}}
            {'type': 'key', 'locked': {'west': true, 'east': false}}             | {'type': 'key', 'sides': {'west': 'LOCKED'}}
            {'type': 'key', 'locked': {'west': true}, 'sides': {'west': 'door'}} | {'type': 'key', 'sides': {'west': 'locked'}}
            {'type': 'key', 'locked': {'west': true}, 'sides': {'west': 'locked'}} | {'type': 'key', 'sides': {'west': 'locked'}}
            {'type': 'pit', 'content': {'to': ' 2f : 3, 4'}}                     | {'type': 'pit', 'content': {'targetLevel': '2F', 'targetCoords': {'x': 4.0, 'y': 3}}}
            {'type': 'loot', 'content': {'items': ['Small_Key ', 'BOMB', 'Big Key']}} | {'type': 'loot', 'content': {'dungeon': 'key', 'items': ['Bomb', 'master-key']}}
            """)
    void spellingsOfOneRoom(String typed, String clean) {
        assertThat(room(typed)).isEqualTo(room(clean));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'$schema': 'x', 'id': null, 'rooms': {'E': {'type': 'entrance'}, 'Z': null}, 'maze': [[null, 'E']]}",
                "{'dungeonLayout': {'entrance': [0, 1], 'maze': [['_', 'E']], 'rooms': {'E': {'type': 'entrance'}}}}",
                "{'dungeonLayout': {'maze': {'1F': [['_', 'E']], 'B1': null}}, 'rooms': {'E': {'type': 'entrance'}}}",
                "{'maze': [['W', 'E', '_'], []], 'rooms': {'E': {'type': 'entrance'}, 'W': {'type': 'wall'}, '_': {'type': 'wall'}}}"
            })
    void spellingsOfOneLayout(String typed) {
        TempleBuilder crypt = Temple.builder("crypt");
        crypt.room("1F", 0, 1, RoomType.ENTRANCE);
        assertThat(Reading.of(typed).temple()).isEqualTo(crypt.build());
        assertThat(Reading.of(typed).source().findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Comb", "Skull Key", "Water Key", "Boomerang", "Monkey", "Bow", "Bomb Bag", "red-key", "42"})
    void anItemOfItsOwnIsNoSlip(String name) {
        assertThat(room("{'type': 'loot', 'content': {'dungeon': '" + name + "'}}")
                        .loot())
                .isEqualTo(Loot.of(Item.of(name)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"small", "cellar", "monster", "key-1", ""})
    void anyOtherKeyIdIsASmallKey(String id) {
        assertThat(roomWithOwnKeys("{'type': 'key', 'content': {'keyId': '" + id + "'}}")
                        .loot())
                .isEqualTo(Loot.of(Item.SMALL_KEY));
    }

    @Test
    void aRoomsOwnKeysBecomeProperties() {
        Room room = roomWithOwnKeys("""
                {'type': 'monster', 'icon': 'key', 'material': 'wall', 'signs': {'east': 'Beware'}, 'description': 'Dim',
                 'sides': {}, 'side': 'left', 'guest': true,
                 'properties': {'sides': {'east': 'locked'}, 'gaps': [1.50, null], 'gone': null},
                 'content': {'music': 'a.ogg', 'quest': {'xp': 5}, 'drops': {'rare': true}}}""");
        assertThat(room.properties().asMap())
                .containsOnlyKeys(
                        "icon",
                        "material",
                        "signs",
                        "description",
                        "side",
                        "guest",
                        "sides",
                        "gaps",
                        "music",
                        "quest",
                        "drops")
                .containsEntry("music", "a.ogg")
                .containsEntry("quest", GameData.of(Map.of("xp", 5)))
                .containsEntry("gaps", List.of(new BigDecimal("1.50"), GameData.Gap.NULL));
        assertThat(room.side(Direction.EAST)).isEqualTo(Side.WALL);
    }

    private static Room roomWithOwnKeys(String json) {
        return withRoom(json).opened().rooms().get(1);
    }

    @Test
    void aNoteIsAProperty() {
        assertThat(roomWithOwnKeys("{'type': 'key', '_comment': 'a', '//': 'b'}")
                        .properties())
                .hasToString("{//=b, _comment=a}");
    }

    @Test
    void aLayoutsOwnKeysBecomeProperties() {
        Temple temple = Reading.of("""
                {'floors': 2, 'house': 'Stark', 'status': 'locked', 'scheme': 'dark', 'type': 'cave', 'difficulty': 3,
                 'dungeonLayout': {'maze': [], 'rooms': {}, 'tile': 16}}""").opened();
        assertThat(temple.properties().asMap())
                .containsOnlyKeys("floors", "house", "status", "scheme", "type", "difficulty", "tile");
    }

    @Test
    void eachCellOfASharedTokenPointsAtItsEntry() {
        SourcedTemple source = Reading.of("{'maze': [['K', 'K']],\n 'id': 'a', 'rooms': {\n  'K': {'type': 'key'}}}")
                .source();
        assertThat(source.temple().count(Item.SMALL_KEY)).isEqualTo(2);
        assertThat(source.location()).isEqualTo(new Location(Path.of("crypt.json"), 2, 2));
        assertThat(source.origin(new Position("1F", 0, 1))).satisfies(origin -> {
            assertThat(origin.location()).isEqualTo(new Location(Path.of("crypt.json"), 3, 3));
            assertThat(origin.label()).isEqualTo("K");
            assertThat(origin.role()).isEqualTo(Optional.empty());
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1, 0, 1] |
            [0, 1]    |
            [0, 0, 1] | [1, 0, 1]
            [7, 0, 1] | [1, 0, 1]
            [0, 0]    | [0, 1]
            """)
    void anEntranceThatPointsElsewhereIsAFinding(String pointer, String right) {
        SourcedTemple source = Reading.of("{'entrance': " + pointer
                        + ", 'maze': {'2F': [], '1F': [['_', 'E']]}, 'rooms': {'E': {'type': 'entrance'}}}")
                .source();
        if (right == null) {
            assertThat(source.findings()).isEmpty();
        } else {
            assertThat(source.findings()).singleElement().satisfies(finding -> {
                assertThat(finding.ruleId()).isEqualTo("entrance");
                assertThat(finding.message()).endsWith("which is " + right);
            });
        }
    }

    @Test
    void lootAndLocksThatReachNoRoomAreFindings() {
        List<Diagnostic> findings = Reading.of("""
                {'maze': [['W']], 'rooms': {
                  'W': {'type': 'wall', 'content': {'gold': 1}},
                  'K': {'type': 'key'},
                  'L': {'type': 'empty', 'locked': {'east': true}},
                  'G': {'type': 'loot', 'content': {'gold': 1}}}}""").source().findings();
        assertThat(findings)
                .extracting(finding -> finding.location().line() + " " + finding.ruleId())
                .containsExactly("2 lost-loot", "3 lost-loot", "4 ignored-lock");
        assertThat(findings)
                .extracting(Diagnostic::severity)
                .containsExactly(Severity.ERROR, Severity.WARNING, Severity.WARNING);
    }
}
