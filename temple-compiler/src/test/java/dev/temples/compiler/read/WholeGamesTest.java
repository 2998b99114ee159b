package dev.temples.compiler.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.play.Fingerprint;
import dev.temples.play.StoredTemple;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys that make a layout a whole game. */
class WholeGamesTest {
    private static final Item RUPEE = Item.of("Rupee");

    /** The field has the entrance and the room X. The cave's two floors have a room each. */
    private static Reading game(String top, String room) {
        return Reading.of("{'maze': {'Field': [['E', 'X']], 'Cave 1': [['C']], 'Cave 2': [['G']]},\n'rooms': {'E':"
                + " {'type': 'entrance'}, 'C': {'type': 'key'}, 'G': {'type': 'goal'},\n'X': "
                + (room.isEmpty() ? "{'type': 'empty'}" : room) + "}" + (top.isEmpty() ? "" : ",\n" + top) + "}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `` | {'type': 'loot', 'content': {'items': ['Bow'], 'refills': true}} | 3 | 'Bow' is kept
            `` | {'type': 'key', 'content': {'refills': true}} | 3 | 'key' has none
            `` | {'type': 'loot', 'content': {'gold': 5, 'refills': true}} | 3 | gold that refills must be spent
            'spent': [{'item': 'key', 'max': 3}] | {'type': 'key', 'content': {'refills': true, 'automatic': true}} | 3 | cannot be automatic
            `` | {'type': 'empty', 'content': {'refills': true}} | 3 | has no such loot
            `` | {'type': 'shop', 'content': {'missable': false}} | 3 | has no such loot
            'spent': [{'item': 'Bomb', 'max': 8}] | {'type': 'shop'} | 3 | the Bomb has a max
            'spent': [{'item': 'Bomb', 'wastable': true}] | {'type': 'shop'} | 3 | the Bomb is wastable
            'dungeons': {'cave': {'floors': ['Cave*'], 'own': ['Bomb']}} | {'type': 'shop'} | 3 | is a dungeon's own
            `` | {'type': 'shop', 'needs': {'west': {'not': {'item': 'Bomb', 'count': 2}}}} | 3 | stands in a condition
            `` | {'type': 'loot', 'content': {'items': [{'item': 'key', 'count': 1000001}]}} | 3 | from 1 to 1000000
            `` | {'type': 'loot', 'content': {'items': [{'item': 'key'}]}} | 3 | needs 'count'
            `` | {'type': 'loot', 'content': {'locked': {'item': 'master', 'count': 2}}} | 3 | cannot be a price
            `` | {'type': 'loot', 'content': {'locked': {'item': 'Rupee', 'count': 2}}} | 3 | is not under 'spent'
            `` | {'type': 'empty', 'needs': {'west': {'not': 'key'}}} | 3 | is spent
            'mayBring': [{'item': 'key', 'count': 1001}] | `` | 4 | from 1 to 1000
            'spent': ['Rupee', {'item': 'rupee', 'max': 9}] | `` | 4 | twice, with different rules
            'dungeons': {'cave': {'floors': ['Cove 1']}} | `` | 4 | did you mean 'Cave 1'
            'dungeons': {'a': {'floors': ['Cave*']}, 'b': {'floors': ['*2']}} | `` | 4 | belongs to the dungeon 'a'
            'dungeons': {'cave': {'floors': ['Cave 1'], 'restartAt': 'C'}} | `` | 4 | add 'restart': true
            'restart': true, 'dungeons': {'cave': {'floors': ['Cave 1'], 'restartAt': 'G'}} | `` | 4 | not on 'Cave 2'
            'dungeons': {'cave': {'floors': ['Cave 1'], 'resets': ['blocks']}} | `` | 4 | there is no switch
            'dungeons': {'cave': {'floors': ['Cave*']}}, 'passages': [{'between': ['X', 'C'], 'locked': true}] | `` | 4 | its own small key
            'dungeons': {'cave': {'floors': ['Cave*']}} | {'type': 'teleport', 'content': {'to': 'Cave 1:0,0', 'locked': 'master'}} | 3 | its own Boss Key
            """)
    void whatHasNoMeaningIsOneFaultOnItsLine(String top, String room, int line, String cause) {
        assertThat(game(top, room).fault()).startsWith(line + ",").contains(cause);
    }

    @Test
    void theEndsOfALockAskTheSame() {
        assertThat(Reading.of("""
                        {'spent': ['Rupee'], 'maze': [['E', 'G']], 'rooms': {
                        'E': {'type': 'entrance', 'locked': {'east': {'item': 'Rupee', 'count': 5}}},
                        'G': {'type': 'goal', 'locked': {'west': {'item': 'Rupee', 'count': 6}}}}}""").fault())
                .contains("takes 5 of 'Rupee'", "takes 6 of 'Rupee'", "one price at both ends");
    }

    @Test
    void aPatternNamesFloorsAndADungeonOwnsItsKeys() {
        assertThat(game("'dungeons': {'cave': {'floors': ['Ca*']}}", "")
                        .temple()
                        .mechanics()
                        .dungeons())
                .containsExactly(Dungeon.of("cave", List.of("Cave 1", "Cave 2")));
    }

    @Test
    void theTopSaysWhatMayBeMissedUnlessTheLootDoes() {
        Temple temple = game("'missable': false", "{'type': 'key', 'content': {'missable': true}}")
                .temple();
        assertThat(temple.rooms())
                .filteredOn(room -> room.mechanics().availability() == Availability.UNMISSABLE)
                .extracting(room -> room.position().floor())
                .containsExactly("Cave 1");
    }

    @Test
    void whatMustNotBeMissedIsAnEditButRestartsNoRun() {
        Temple free = game("", "").temple();
        Temple strict = game("'missable': false", "{'type': 'empty', 'content': {'finale': true}}")
                .temple();
        assertThat(Fingerprint.of(strict)).isEqualTo(Fingerprint.of(free));
        assertThat(StoredTemple.of(strict).edition())
                .isNotEqualTo(StoredTemple.of(free).edition());
    }

    @Test
    void anAmountIsThatManyNames() {
        Temple listed = game("", "{'type': 'loot', 'content': {'items': ['key', 'key', 'key']}}")
                .temple();
        Temple counted = game("", "{'type': 'loot', 'content': {'items': ['key', {'item': 'key', 'count': 2}]}}")
                .temple();
        assertThat(counted).isEqualTo(listed);
        assertThat(Fingerprint.of(counted)).isEqualTo(Fingerprint.of(listed));
    }

    @Test
    void aHeroMayBringAnyNumberUpToTheAmount() {
        Temple temple = game("'spent': ['Rupee'], 'mayBring': [{'item': 'Rupee', 'count': 300}]", "")
                .temple();
        for (int count = 0; count <= 300; count++) {
            assertThat(Hero.entering(temple, Collections.nCopies(count, RUPEE)).count(RUPEE))
                    .isEqualTo(count);
        }
    }

    @Test
    void aKeyThatTheFileDeclaresStaysTheGames() {
        Reading reading = game(
                "'ownKeys': ['checkpoint', 'dungeons'], 'dungeons': 3",
                "{'type': 'empty', 'content': {'checkpoint': true}}");
        Temple temple = reading.file().temple().orElseThrow().temple();
        Temple plain = game("'properties': {'dungeons': 3}", "{'type': 'empty', 'properties': {'checkpoint': true}}")
                .temple();
        assertThat(temple).isEqualTo(plain);
        assertThat(reading.problems())
                .extracting(problem -> problem.ruleId())
                .containsExactly("shadowed-key", "shadowed-key");
    }

    @Test
    void aPriceIsKeptWithItsRoom() {
        Temple temple = game(
                        "'spent': ['Rupee']",
                        "{'type': 'loot', 'content': {'items': ['Lamp'], 'locked': {'item': 'Rupee', 'count': 40}}}")
                .temple();
        assertThat(temple.room(new Position("Field", 0, 1)).price()).contains(new Amount(RUPEE, 40));
    }
}
