package dev.temples.compiler.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static String repeat(int times, IntFunction<String> entry) {
        return IntStream.range(0, times).mapToObj(entry).collect(Collectors.joining(","));
    }

    private static Reading layout(String maze) {
        return Reading.of("{'maze': " + maze + ", 'rooms': {'e': {'type': 'empty'}, 'w': {'type': 'wall'}}}");
    }

    private static Reading dungeon(String cells) {
        return Reading.of("{'floors': [{'name': '1F', 'cells': [" + cells + "]}]}");
    }

    private static void assertLimit(int most, IntFunction<Reading> file, String name) {
        assertThat(file.apply(most).problems()).isEmpty();
        assertThat(file.apply(most + 1).fault()).endsWith("past the limit of " + name);
    }

    @Test
    void itemsAndParts() {
        assertLimit(
                100_000,
                n -> Reading.of("{'maze': [['e']], 'rooms': {'e': {'type': 'loot', 'content': {'items': ["
                        + repeat(n, i -> "'Gem'") + "]}}}}"),
                "100,000 items a list");
        assertThat(layout("[], 'properties': {'a': [" + repeat(1_000_000, i -> "{}") + "]}")
                        .fault())
                .endsWith("1,000,000 objects, lists and keys a file");
    }

    @Test
    void faultsListed() {
        assertThat(dungeon(repeat(5_000, i -> "7")).faults())
                .hasSize(1_001)
                .last()
                .asString()
                .contains("first 1,000");
    }

    @Test
    void floors() {
        assertLimit(200, n -> layout("{" + repeat(n, i -> "'" + i + "F': [['e']]") + "}"), "200 floors");
        assertLimit(
                200,
                n -> Reading.of("{'floors': [" + repeat(n, i -> "{'name': '" + i + "F', 'cells': []}") + "]}"),
                "200 floors");
    }

    @Test
    void rowsAndColumns() {
        String name = "row or column 1,000";
        assertLimit(1_000, n -> layout("[" + repeat(n, i -> "[]") + ", ['e']]"), name);
        assertLimit(1_000, n -> layout("[[" + repeat(n, i -> "'_'") + ", 'e']]"), name);
        assertLimit(1_000, n -> dungeon("{'row': 0, 'col': " + n + "}"), name);
        assertLimit(
                1_000, n -> dungeon("{'row': 0, 'col': 0, 'hole': {'to': '1F', 'col': 0, 'row': " + n + "}}"), name);
        assertLimit(1_000, n -> Reading.of("{'floors': [{'name': '1F', 'cells': [], 'rows': " + (n + 1) + "}]}"), name);
        assertThat(dungeon("{'row': 99999999999999999999, 'col': 0}").fault()).endsWith(name);
    }

    @Test
    void aGridPastTheLimitIsRefusedBeforeItsRoomsAreRead() {
        String rows = repeat(21, row -> "[" + repeat(1_000, col -> "'e'") + "]");
        assertThat(Reading.of("{'maze': [" + rows + "], 'rooms': {'e': {'type': 'key', 'id': 7}}}")
                        .fault())
                .endsWith("20,000 rooms a temple");
    }

    @Test
    void mechanics() {
        assertLimit(
                1_000,
                n -> layout("[], 'switches': {" + repeat(n, i -> "'s" + i + "': ['a', 'b']") + "}"),
                "1,000 switches");
        assertLimit(
                64,
                n -> layout("[], 'switches': {'s': [" + repeat(n, i -> "'" + i + "'") + "]}"),
                "64 states a switch");
        assertLimit(
                100, n -> layout("[], 'mayBring': [" + repeat(n, i -> "'Bow'") + "]"), "100 items under 'mayBring'");
        assertLimit(
                50_000,
                n -> layout("[['e']], 'passages': [" + repeat(n, i -> "{'from': 'e', 'to': 'e'}") + "]"),
                "50,000 passages");
    }

    @Test
    void itemsAtTheTop() {
        for (String key : new String[] {"spent", "brings"}) {
            assertLimit(
                    1_000,
                    n -> layout("[], '" + key + "': [" + repeat(n, i -> "'Gem " + i + "'") + "]"),
                    "1,000 items under '" + key + "'");
        }
    }

    @Test
    void conditionsAndLevers() {
        assertLimit(
                2_000,
                n -> cells(1, "'needs': {'east': ['Bow', {'any': [" + repeat(n - 1, i -> "'Gem'") + "]}]}"),
                "2,000 tests in a condition");
        assertLimit(
                1_000,
                n -> cells(1, "'content': {'sets': [" + repeat(n, i -> "{'s': 'b'}") + "]}"),
                "1,000 levers a room");
    }

    @Test
    void aSharedTokenCountsInEveryCell() {
        String room = "'needs': {'east': [" + repeat(997, i -> "'Gem'") + "]},"
                + " 'content': {'sets': {'s': ['a', 'b']}, 'onEnter': {'s': 'a'}}";
        assertLimit(
                200,
                n -> cells(n, room),
                "200,000 tests and settings a temple, counted in every cell or thing that has them");
    }

    private static Reading cells(int count, String room) {
        return Reading.of("{'switches': {'s': ['a', 'b']}, 'maze': [[" + repeat(count, i -> "'e'")
                + "]], 'rooms': {'e': {'type': 'empty', " + room + "}}}");
    }

    @Test
    void rooms() {
        String name = "20,000 rooms a temple";
        String full = repeat(100, row -> "[" + repeat(200, col -> "'e'") + "]");
        assertLimit(20_000, n -> layout("[" + full + ", ['w', '" + (n > 20_000 ? "e" : "_") + "']]"), name);
        assertLimit(20_000, n -> dungeon(repeat(n, i -> "{'row': " + i / 200 + ", 'col': " + i % 200 + "}")), name);
    }
}
