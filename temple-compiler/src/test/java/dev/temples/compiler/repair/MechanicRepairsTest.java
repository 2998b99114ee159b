package dev.temples.compiler.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.explain.LostPlay;
import dev.temples.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** {@link Author#repairs} holds each repair to its words, its edits and the solver. */
class MechanicRepairsTest {
    private static final Path CASES = Path.of("src/test/resources/cases/mechanics");

    static List<Path> cases() throws IOException {
        try (var files = Files.list(CASES);
                var games = Files.list(CASES.resolveSibling("games"))) {
            return Stream.concat(files, games).sorted().toList();
        }
    }

    private static List<String> summaries(String file) throws IOException {
        return new Author(file.replace('\'', '"'))
                .repairs().stream()
                        .map(repair -> repair.summary().replaceFirst("\\.$", ""))
                        .toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everyLostCaseIsMended(Path file) throws IOException {
        Author author = new Author(Files.readString(file));

        assertThat(author.repairs().isEmpty())
                .isNotEqualTo(LostPlay.isIn(Solver.solve(author.source().temple())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            one-visit-cellar        | Make taking the small key in .* automatic
            missable-gem            | Bar the east door of .*, so that it needs the Gem
            crystal-pen             | Bar the east door of .*, so that it needs crystal set to orange
            ledge-before-the-key    | Make the one-way east door of .* two-way
            two-water-levels        | Add a lever that sets water to high, middle or low to .*
            lever-floods-a-key      | Let the lever in .* also set lever to up
            red-key-blue-door       | Add a blue-key to .*
            three-shards-two-given  | Add a Shard to .*
            shortcut-from-the-front | Make the shortcut east of .* a plain door
            locked-chest-eats-the-key | Unlock the chest in .*
            passages-only           | Unlock the passage from .*
            ../games/shield-before-the-lamp | Lower the price of the Lamp .* to 35 Rupees
            ../games/wallet-overflows       | Lower the price of .* to 30 Rupees
            ../games/dropped-pipe           | Put a source of Pipes that refills .*, and give them a max of 1
            ../games/grass-above-the-ledge  | Bar the east door of .*, so that it needs 40 Rupees
            ../games/saved-below-the-ledge  | Move the checkpoint from .*
            ../games/heart-above-the-ledge  | Make the one-way east door of .* two-way
            ../games/heart-above-the-ledge  | Make .* a finale, .*
            """)
    void eachKindOfTrapGetsItsCure(String name, String cure) throws IOException {
        assertThat(summaries(Files.readString(CASES.resolve(name + ".json")))).anyMatch(text -> text.matches(cure));
    }

    @Test
    void moreTrapsThanCanBeTriedInTurnGetOneSweepingRepair() throws IOException {
        String pens = IntStream.range(0, 20).mapToObj(i -> ", 'p" + i + "'").collect(Collectors.joining());
        String layout =
                "{'defaultSide': 'wall', 'maze': [['E', 'G'%s]], 'rooms': {'E': {'type': 'entrance'}, 'G': {'type': 'goal'}%s}, 'passages': [{'from': 'E', 'to': 'G'}%s]}"
                        .formatted(
                                pens,
                                pens.replaceAll("'p\\d+'", "$0: {'type': 'empty'}"),
                                pens.replaceAll("'p\\d+'", "{'from': 'E', 'to': $0}"));
        assertThat(summaries(layout)).containsExactly("Let the hero restart from anywhere");
    }

    @Test
    void moreDoorsThatEventsShutThanCanBeTriedInTurnAreAllLeftOpen() throws IOException {
        List<String> rooms = new ArrayList<>();
        List<String> switches = new ArrayList<>();
        List<String> passages = new ArrayList<>();
        for (int i = 0; i < 14; i++) {
            switches.add("'s%d': ['no', 'yes']".formatted(i));
            rooms.add("'r%d': {'type': 'empty', 'content': {'onEnter': {'s%1$d': 'yes'}}}".formatted(i));
            passages.add(
                    "{'from': 'E', 'to': 'r%d'}, {'from': 'r%1$d', 'to': 'E', 'needs': {'switch': 's%1$d', 'is': 'no'}}"
                            .formatted(i));
        }
        String layout =
                "{'defaultSide': 'wall', 'restart': {'inPlace': true}, 'switches': {%s}, 'maze': [['E', 'G', %s]], 'rooms': {'E': {'type': 'entrance'}, 'G': {'type': 'goal'}, %s}, 'passages': [{'from': 'E', 'to': 'G'}, %s]}"
                        .formatted(
                                String.join(", ", switches),
                                String.join(", ", rooms).replaceAll(": \\{'type.*?}}}", ""),
                                String.join(", ", rooms),
                                String.join(", ", passages));
        assertThat(summaries(layout))
                .singleElement()
                .asString()
                .matches("Let s\\d+, s\\d+, s\\d+ and 11 more switches shut no way.*");
    }

    @Test
    void lootOffTheWayIsMovedOntoItAndMadeAutomatic() throws IOException {
        assertThat(summaries("""
                {'maze': [['k', 'E', 'top', 'foot', 'G']],
                 'rooms': {'k': {'type': 'key'}, 'E': {'type': 'entrance'}, 'G': {'type': 'goal'},
                  'top': {'type': 'empty', 'sides': {'east': 'one-way'}},
                  'foot': {'type': 'empty', 'locked': {'east': true}}}}
                """))
                .first()
                .asString()
                .startsWith("Move a small key")
                .endsWith("at 1F (0,2), and make it automatic");
    }

    @Test
    void passagesAreMadeTwoWayOrAdded() throws IOException {
        assertThat(summaries("""
                {'defaultSide': 'wall', 'maze': [['E', 'pen', 'G']],
                 'passages': [{'from': 'E', 'to': 'G'}, {'from': 'E', 'to': 'pen'}],
                 'rooms': {'E': {'type': 'entrance'}, 'pen': {'type': 'empty'}, 'G': {'type': 'goal'}}}
                """))
                .anyMatch(text -> text.matches("Make the passage from .* two-way"))
                .anyMatch(text -> text.startsWith("Add a way back from the empty room"));
    }

    @Test
    void aOneWayDoorStaysOneWayWhenItIsUnlocked() throws IOException {
        Author author = new Author("""
                {"maze": [["E", "G"]],
                 "rooms": {"E": {"type": "entrance", "sides": {"east": "one-way"}, "locked": {"east": true}},
                  "G": {"type": "goal"}}}
                """);

        assertThat(author.repairs()).anyMatch(repair -> repair.description().endsWith("(line 2) remove locked.east."));
    }

    @Test
    void aShopThatIsLeftBehindIsNoConditionToBarALedgeWith() throws IOException {
        assertThat(summaries("""
                {'maze': [['shop', 'E', 'foot', 'G']],
                 'rooms': {'shop': {'type': 'shop'}, 'G': {'type': 'goal'},
                  'E': {'type': 'entrance', 'sides': {'east': 'one-way'}},
                  'foot': {'type': 'empty', 'sides': {'east': 'bombable'}}}}
                """))
                .anyMatch(text -> text.startsWith("Add a Bomb"))
                .noneMatch(text -> text.startsWith("Bar"));
    }
}
