package dev.temples.compiler.read.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.Settings;
import dev.temples.compiler.TempleFiles;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.model.Availability;
import dev.temples.model.Item;
import dev.temples.model.Thing;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Money, checkpoints, dungeons and what must not be missed, on maps. */
class WholeGameMapTest {
    private static final List<String> CONDITIONS = List.of(
            "{'item': 'Coin', 'count': 1}",
            "{'item': 'Coin', 'count': 2}",
            "{'not': 'Idol'}",
            "{'not': {'item': 'Coin', 'count': 2}}",
            "{'switch': 's', 'is': 'b'}",
            "'Idol'");
    private static final List<String> LOOT = List.of(
            "'items': [{'item': 'Coin', 'count': 2}]",
            "'items': ['Coin'], 'refills': true",
            "'items': ['Idol']",
            "'items': ['Idol'], 'automatic': true",
            "'items': ['Idol'], 'locked': {'item': 'Coin', 'count': 2}",
            "'items': ['Heart'], 'missable': false, 'locked': 'Coin'");
    private static final List<String> RESTARTS =
            List.of("false", "false", "true", "{'resets': ['s']}", "{'inPlace': true, 'resets': ['s']}");

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static LoadedTemple load(Map<String, String> files) {
        return TempleFiles.load(
                "t.json",
                path -> files.containsKey(path)
                        ? new ByteArrayInputStream(
                                files.get(path).replace('\'', '"').getBytes(UTF_8))
                        : null,
                Settings.DEFAULT);
    }

    /** The layout has a room for each tile and a passage for each step, so it shares no flooding with the map. */
    @Test
    void aMapPlaysAsALayoutWithARoomForEachTile() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            int width = random.nextBoolean() ? 9 : 5;
            int size = width == 9 ? 9 : 10;
            String needs = any(CONDITIONS, random);
            char[] tiles = new char[size];
            for (int i = 0; i < size; i++) {
                tiles[i] = "..~~~~>".charAt(random.nextInt(7));
            }
            List<Integer> places =
                    new ArrayList<>(IntStream.range(0, size).boxed().toList());
            Collections.shuffle(places, random);
            String[] rooms = new String[size];
            Arrays.fill(rooms, "'type': 'empty'");
            List<String> things = new ArrayList<>();
            for (int i = 0; i < 7; i++) {
                int at = places.get(i);
                String loot = any(LOOT, random);
                String sets = "'sets': {'s': ['a', 'b']}";
                String is = List.of(
                                "start",
                                "goal",
                                "loot",
                                "loot",
                                "enemy",
                                "switch",
                                random.nextInt(3) == 0 ? "finale" : "checkpoint")
                        .get(i);
                tiles[at] = i == 0 || i == 6 ? '.' : tiles[at];
                String keys = i >= 2 && i <= 4 ? ", " + loot : i == 5 ? ", " + sets : "";
                things.add("{'name': 't%d', 'is': '%s', 'at': {'x': %d, 'y': %d}%s}"
                        .formatted(i, is, at % width, at / width, keys));
                rooms[at] = i < 2
                        ? "'type': '" + (i == 0 ? "entrance" : "goal") + "'"
                        : "'type': '" + (i < 5 ? "loot" : "empty") + "', 'content': {"
                                + (i < 5 ? loot : i == 5 ? sets : "'" + is + "': true") + "}";
            }
            List<String> rows = new ArrayList<>();
            StringJoiner maze = new StringJoiner(", ");
            StringJoiner table = new StringJoiner(", ");
            StringJoiner passages = new StringJoiner(", ");
            for (int from = 0; from < size; from++) {
                if (from % width == 0) {
                    rows.add(new String(tiles, from, width));
                }
                maze.add("'r" + from + "'");
                table.add("'r" + from + "': {" + rooms[from] + "}");
                for (int to = 0; to < size; to++) {
                    boolean beside = Math.abs(to % width - from % width) + Math.abs(to / width - from / width) == 1;
                    if (beside && (to == from + 1 || (tiles[from] != '>' && tiles[to] != '>'))) {
                        passages.add("{'from': 'r%d', 'to': 'r%d'%s}"
                                .formatted(from, to, tiles[to] == '~' ? ", 'needs': " + needs : ""));
                    }
                }
            }
            String top =
                    "'switches': {'s': ['a', 'b']}, 'spent': [{'item': 'Coin', 'max': 3, 'wastable': %b}], 'brings': ['Coin'], 'restart': %s, 'endless': %b"
                            .formatted(random.nextBoolean(), any(RESTARTS, random), random.nextInt(4) == 0);
            LoadedTemple layout = load(Map.of(
                    "t.json",
                    "{%s, 'defaultSide': 'wall', 'maze': [[%s]], 'rooms': {%s}, 'passages': [%s]}"
                            .formatted(top, maze, table, passages)));
            String legend = """
                    {%s, 'map': 'k.tmx', 'things': %s, 'legend': [{'class': 'ground', 'is': 'floor'},
                    {'class': 'ledge', 'is': 'ledge', 'toward': 'east'}, {'class': 'water', 'is': 'floor', 'needs': %s}]}""".formatted(top, things, needs);
            LoadedTemple map = load(Map.of("t.json", legend, "k.tmx", new Sketch(rows.toArray(new String[0])).tmx()));
            assertThat(result(map))
                    .as("seed %d: %s %s %s %s", seed, rows, legend, map.problems(), layout.problems())
                    .isEqualTo(result(layout));
            seen.add(result(map));
        }
        assertThat(seen).containsExactlyInAnyOrder("finishable", "finishable, missable", "softlock", "unwinnable");
    }

    private static String result(LoadedTemple loaded) {
        return loaded.verdict().keyword()
                + (loaded.problems().stream().anyMatch(it -> it.ruleId().equals("missable")) ? ", missable" : "");
    }

    /** In each, a hero in the middle of the water loses its condition, and can then take no step. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'not': 'Idol'}                | 'items': 'Idol'  | 'spent': []
            {'item': 'Coin', 'count': 1}   | 'locked': 'Coin' | 'spent': ['Coin'], 'brings': ['Coin']
            {'item': 'Coin', 'count': 1}   | 'items': 'Gem'   | 'spent': [{'item': 'Coin', 'wastable': true}], 'brings': ['Coin']
            {'switch': 's', 'is': 'b'}     | 'items': 'Gem'   | 'restart': {'inPlace': true, 'resets': ['s']}
            """)
    void aFloorsConditionCanFailUnderTheHero(String needs, String loot, String top) {
        for (String hero : List.of("'tile'", "'diagonal'", "{'width': 4, 'height': 4}")) {
            Sketch sketch = new Sketch("GLS~~~")
                    .top(top + ", 'hero': " + hero
                            + ", 'switches': {'s': ['a', 'b']}, 'things': [{'name': 'x', 'is': 'loot', " + loot
                            + ", 'at': {'x': 4, 'y': 0}}]")
                    .rule("'class': 'L', 'is': 'switch', 'sets': {'s': 'b'}")
                    .rule("'class': 'water', 'is': 'floor', 'needs': " + needs);
            assertThat(sketch.verdict()).as(hero).isEqualTo(Verdict.SOFTLOCK);
        }
    }

    @Test
    void fieldsFillPricesAmountsAndFlags() {
        Thing stall = new Sketch("SLG")
                .top("'spent': [{'item': 'red-rupee', 'max': 99}], 'missable': false")
                .fields('L', "price=40", "n:int=3", "coin=RedRupee", "again=false")
                .rule(
                        "'class': 'L', 'is': 'enemy', 'items': {'item': 'key', 'count': '{n}'}, 'refills': '{again}', 'locked': {'item': '{coin}', 'count': '{price}'}")
                .thing("L 2");
        assertThat(List.of(
                        stall.kind(),
                        stall.price(),
                        stall.lock(),
                        stall.loot().items().size(),
                        stall.availability()))
                .containsExactly(Thing.Kind.ENEMY, 40, Optional.of(Item.of("red-rupee")), 3, Availability.UNMISSABLE);
    }

    private static Sketch cave(String restartAt) {
        return new Sketch("SW")
                .map("['keep.tmx', 'cave.tmx']")
                .file("cave.tmx", new Sketch("KX>DG#").with('X', "name='in'").tmx())
                .top("'restart': true, 'dungeons': {'cave': {'levels': 'c*', 'restartAt': " + restartAt + "}}")
                .rule("'class': 'W', 'is': 'warp', 'to': {'name': 'in'}")
                .rule("'class': 'K', 'is': 'loot', 'items': 'key', 'automatic': true")
                .rule("'class': 'D', 'is': 'door', 'locked': true")
                .rule("'class': 'X', 'is': 'ignore'");
    }

    @Test
    void aDungeonRestartsAtAPlaceOrAnObjectAndSetsOffWhatIsThere() {
        assertThat(cave("{'name': 'in'}").verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(cave("{'x': 2, 'y': 0}").verdict()).isEqualTo(Verdict.SOFTLOCK);
        assertThat(cave("{'x': 0, 'y': 0}")
                        .temple()
                        .mechanics()
                        .dungeons()
                        .get(0)
                        .restartEnters())
                .containsExactly("cave#1");
        assertThat(cave("{'x': 5, 'y': 0}").fault())
                .contains("is where a restart leads, but the tile under its middle is a wall");
        assertThat(cave("{'class': 'S'}").fault()).contains("must be on one of this dungeon's levels");
        assertThat(cave("{'name': 'out'}").fault()).contains("fits no object");
    }

    @Test
    void whatTheModelRefusesIsToldAtItsThing() {
        assertThat(new Sketch("SLG")
                        .rule("'class': 'L', 'is': 'loot', 'items': 'key', 'refills': true")
                        .fault())
                .startsWith("keep.tmx:11 L 2 at tile 1,0 of keep does not suit its rule: loot that refills");
    }

    @Test
    void aWarpSetsSwitchesAndAnEndlessMapNeedsNoGoal() {
        Sketch sketch = new Sketch("S~WX")
                .top("'endless': true, 'switches': {'tide': ['low', 'high']}")
                .rule("'class': 'water', 'is': 'floor', 'needs': {'switch': 'tide', 'is': 'low'}")
                .rule("'class': 'X', 'is': 'ignore'");
        assertThat(sketch.rule("'class': 'W', 'is': 'warp', 'to': {'class': 'X'}, 'sets': {'tide': 'high'}")
                        .verdict())
                .isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void aNewKeyThatAnOlderFileDeclaredStaysTheGames() {
        MapReading reading = new Sketch("SXG")
                .top("'ownKeys': ['level', 'size', 'things'], 'things': 7")
                .rule("'class': 'X', 'level': 3, 'is': 'wall', 'size': 'large'")
                .read();
        assertThat(Solver.solve(reading.temple().orElseThrow()).verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(reading.problems()).extracting(Diagnostic::ruleId).containsOnly("shadowed-key");
    }
}
