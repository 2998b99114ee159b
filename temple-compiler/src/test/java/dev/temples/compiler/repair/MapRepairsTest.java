package dev.temples.compiler.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Audit;
import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.read.map.MapDrawing;
import dev.temples.compiler.read.map.MapReading;
import dev.temples.compiler.read.map.RandomMap;
import dev.temples.compiler.read.map.Sketch;
import dev.temples.compiler.source.Repair;
import dev.temples.explain.Narration;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Hero;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The audit and the repairs of editors' maps. */
class MapRepairsTest {
    /** {@code S} start, {@code G} goal, {@code k} key, {@code D} locked door, {@code >} ledge, {@code #} wall. */
    private static MapDrawing drawn(String... rows) {
        return game("", rows);
    }

    /** Also {@code r} 45 Rupees, {@code l} a Lamp for 40, {@code s} a Shield for 10, {@code d} a door for the Lamp, {@code b} a Bat with a Heart, and {@code c} a checkpoint. */
    private static MapDrawing game(String declarations, String... rows) {
        List<String> objects = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                int kind = "SGkD>#rlsdbc".indexOf(rows[y].charAt(x));
                if (kind >= 0) {
                    objects.add("{'id': %d, 'type': '%s', 'x': %d, 'y': %d, 'width': 8, 'height': 8}"
                            .formatted(
                                    10 * y + x + 1,
                                    List.of(
                                                    "Start", "Goal", "Key", "Door", "Ledge", "Wall", "Purse", "Lamp",
                                                    "Shield", "Dark", "Bat", "Statue")
                                            .get(kind),
                                    8 * x,
                                    8 * y));
                }
            }
        }
        String map = """
                {'type': 'map', 'orientation': 'orthogonal', 'width': %d, 'height': %d, 'tilewidth': 8, 'tileheight': 8,
                 'tilesets': [], 'layers': [{'type': 'objectgroup', 'name': 'Things', 'objects': [%s]}]}
                """.formatted(rows[0].length(), rows.length, String.join(",\n", objects));
        String legend = """
                {'map': 'Cellar.tmj', 'empty': 'floor', 'spent': ['Rupee'], %s 'legend': [
                 {'class': 'Purse', 'is': 'loot', 'items': [{'item': 'Rupee', 'count': 45}]},
                 {'class': 'Lamp', 'is': 'loot', 'items': ['Lamp'], 'locked': {'item': 'Rupee', 'count': 40}},
                 {'class': 'Shield', 'is': 'loot', 'items': ['Shield'], 'locked': {'item': 'Rupee', 'count': 10}},
                 {'class': 'Dark', 'is': 'door', 'needs': 'Lamp'}, {'class': 'Statue', 'is': 'checkpoint'},
                 {'class': 'Bat', 'is': 'enemy', 'items': ['Heart'], 'missable': false},
                 {'class': 'Start', 'is': 'start'}, {'class': 'Goal', 'is': 'goal'}, {'class': 'Wall', 'is': 'wall'},
                 {'class': 'Key', 'is': 'loot', 'items': ['key']}, {'class': 'Door', 'is': 'door', 'locked': true},
                 {'class': 'Ledge', 'is': 'ledge', 'toward': 'east'}]}
                """;
        MapReading reading = MapReading.of(Map.of(
                "temple.json",
                legend.formatted(declarations).replace('\'', '"'),
                "Cellar.tmj",
                map.replace('\'', '"')));
        return reading.drawing().orElseThrow(() -> new AssertionError(reading.problems()));
    }

    private static List<Finding> findings(MapDrawing drawing) {
        return Audit.of(drawing.source().temple()).findings();
    }

    private static List<Rule> rules(String... rows) {
        return findings(drawn(rows)).stream().map(Finding::rule).toList();
    }

    private static List<String> repairs(MapDrawing drawing) {
        Solution solution = Solver.solve(drawing.source().temple());
        return Repairs.forMap(drawing, drawing.source(), solution, Solver.DEFAULT_BUDGET).stream()
                .map(Repair::description)
                .toList();
    }

    @Test
    void floorThatNothingLeadsToIsNoFaultButAThingThereIs() {
        assertThat(rules("SG#..")).isEmpty();
        assertThat(findings(drawn("SG#.k"))).singleElement().satisfies(finding -> {
            assertThat(finding.message()).endsWith("from the start to Key 5 at tile 4,0 of Cellar");
            assertThat(finding.things()).extracting(Thing::name).containsExactly("Key 5");
        });
    }

    @Test
    void aDoorIsPointlessOnlyIfItCanBeWalkedRoundBothWays() {
        assertThat(rules("SkD.G", "..#..", ".....")).containsExactly(Rule.POINTLESS_LOCK);
        assertThat(rules("SkDD.G", "..DD..", "......")).as("a thick gate").containsExactly(Rule.POINTLESS_LOCK);
        assertThat(rules("SkD.G", "..#..")).isEmpty();
        assertThat(rules("SkD.G", "..D..")).as("a wide gate").isEmpty();
        assertThat(rules("SkD.G", "..#..", "..>..")).as("round by a ledge").isEmpty();
        assertThat(rules("#D###", "Sk..G")).as("off the map").isEmpty();
    }

    @Test
    void aTrapAndItsRepairsNameTilesColumnFirst() {
        MapDrawing drawing = drawn("#########", "k.S.>..DG");

        assertThat(findings(drawing).get(0).details())
                .containsExactly(
                        "1. go east over the ledge at tile 4,1 of Cellar        <- the temple is lost here",
                        "Then no key is in reach, and Door 18 at tile 7,1 of Cellar still shuts off the goal at tile 8,1 of Cellar.",
                        "The hero could have taken the small key first, from Key 11 at tile 0,1 of Cellar.");
        assertThat(repairs(drawing))
                .containsExactly(
                        "Move Key 11 at tile 0,1 of Cellar to tile 3,1 of Cellar, and make it automatic.",
                        "Make the ledge at tile 4,1 of Cellar plain floor, so that it is two-way.",
                        "Put a small key at tile 6,1 of Cellar.");
        assertThat(rules("#########", "k.S.>.kDG")).isEmpty();
    }

    @Test
    void aBodyIsStoppedOnTheFloorBeforeALedge() {
        MapDrawing drawing = new Sketch("LS..>..DG")
                .top("'hero': {'width': 12, 'height': 8}")
                .rule("'class': 'L', 'is': 'loot', 'items': 'Lamp'")
                .rule("'class': 'D', 'is': 'door', 'needs': 'Lamp'")
                .read()
                .drawing()
                .orElseThrow();
        assertThat(repairs(drawing))
                .contains("Bar the floor before the ledge at pixels 44,0 to 47,15 of keep, so that it needs the Lamp.");
    }

    @Test
    void aPriceIsLoweredOrMoneyRefills() {
        MapDrawing drawing = game("", "lsrS.dG");
        assertThat(findings(drawing).get(0).details())
                .contains("Buying the Shield leaves 35 Rupees, and the Lamp costs 40.");
        assertThat(repairs(drawing))
                .satisfiesExactly(
                        first -> assertThat(first)
                                .isEqualTo("Lower the price of Lamp 1 at tile 0,0 of Cellar to 35 Rupees."),
                        second -> assertThat(second)
                                .matches("Put a source of Rupees that refills at .*, and give them a max of 50."),
                        third -> assertThat(third).startsWith("Put 5 Rupees at"));
    }

    @Test
    void aHeartGetsAWayBackOrAFinale() {
        assertThat(repairs(game("", "b.S>..G")))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("Make the ledge at tile 3,0 of Cellar plain floor"),
                        second -> assertThat(second).startsWith("Put a finale on tile 3,0 of Cellar"),
                        third -> assertThat(third).endsWith("so that it needs the Heart."));
    }

    @Test
    void aCheckpointInADeadEndIsMoved() {
        assertThat(repairs(game("'restart': true,", "G..S.>.c")))
                .first()
                .asString()
                .matches("Move Statue 8 at tile 7,0 of Cellar to tile [1-4],0 of Cellar.");
    }

    @Test
    void aKeyBehindItsOwnDoorIsMovedFirstAndNoRepairSkipsItsDungeon() throws IOException {
        Path folder = Path.of("src/test/resources/cases/key-behind-its-door");
        Map<String, String> files =
                new HashMap<>(Map.of("temple.json", Files.readString(folder.resolve("world.json"))));
        for (String name : List.of("overworld.tmx", "forest.tmx", "lake.tmx", "castle.tmx", "tiles.tsx")) {
            files.put(name, Files.readString(folder.resolve(name)));
        }
        assertThat(repairs(MapReading.of(files).drawing().orElseThrow()))
                .hasSize(3)
                .noneMatch(text -> text.contains("overworld"))
                .first()
                .asString()
                .matches("Move Chest 5 .* of lake to .* of lake.");
    }

    @Test
    void anEnemyIsFought() {
        Temple temple = game("", "Sb.G").source().temple();
        assertThat(Hero.entering(temple).legalMoves())
                .map(move -> Narration.describe(temple, move))
                .contains("defeat Bat 2 at tile 1,0 of Cellar, and take the Heart");
    }

    @Test
    void randomMapsAreExplainedAndMostAreMended() {
        int lost = 0;
        int mended = 0;
        for (int seed = 0; lost < 40; seed++) {
            MapDrawing drawing =
                    MapReading.of(new RandomMap(seed).files()).drawing().orElse(null);
            if (drawing != null
                    && findings(drawing).stream()
                            .anyMatch(finding -> finding.rule().isVerdict())) {
                lost++;
                mended += repairs(drawing).isEmpty() ? 0 : 1;
            }
        }
        assertThat(mended).isGreaterThan(26);
    }
}
