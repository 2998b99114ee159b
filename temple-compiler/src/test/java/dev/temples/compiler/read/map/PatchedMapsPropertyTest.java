package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.play.Event;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Towers of Tiled maps under a designer's edits. Each chest has an item of its own, so the truth is known. */
class PatchedMapsPropertyTest {
    private static final int TOWERS = Integer.getInteger("patch.towers", 80);
    private static final String TEMPLE = """
            {'map': [%s], 'empty': 'floor', 'switches': {'%2$s': ['off', 'on']}, 'legend': [
            {'class': 'Start', 'is': 'start'}, {'class': 'Goal', 'is': 'goal'},
            {'class': 'Chest', 'is': 'loot', 'items': '{@name}', 'sets': {'%2$s': 'on'}},
            {'class': 'Stairs', 'is': 'warp', 'to': {'level': '{@name}', 'x': 1, 'y': 0}}]}""";

    private static final class Chest {
        String item;
        int id;
        int col;
        boolean placed = true;
    }

    private static final class Floor {
        final List<Chest> chests = new ArrayList<>();
        int width;
        int margin;
        int nextId = 3;
    }

    private final List<Floor> floors = new ArrayList<>();
    private Random random;
    private String lamp;
    private int goalRow;
    private int items;

    @Test
    void noEditMovesTheHeroLosesLootOrOffersItAgain() {
        // In the last of these, a level is renumbered, resized and loses two of its three chests between two saves.
        for (int seed :
                IntStream.concat(IntStream.range(0, TOWERS), IntStream.of(569)).toArray()) {
            random = new Random(new Random(seed).nextLong());
            floors.clear();
            floors.addAll(List.of(floor(), floor(), floor()));
            lamp = "lamp";
            goalRow = 0;
            Run run = Run.enter(temple(), Save.NEW);
            Set<Item> everTaken = new HashSet<>();
            for (int patch = 0; patch < 6; patch++) {
                play(run);
                everTaken.addAll(run.hero().items());
                Floor floor = floors.get(Integer.parseInt(run.position().floor().substring(1)));
                int col = run.position().col() - floor.margin;
                String lit = run.hero().stateOf(lamp);
                String what = "seed " + seed + ", patch " + patch + ", edit " + edit();

                Run next = Run.enter(temple(), Save.fromText(run.save().toText()));

                Position same =
                        new Position("f" + floors.indexOf(floor), run.position().row(), col + floor.margin);
                assertThat(next.position()).as(what).isEqualTo(same);
                assertThat(next.hero().stateOf(lamp)).as(what).isEqualTo(lit);
                assertThat(next.hasWon())
                        .as(what)
                        .isEqualTo(run.hasWon() || next.hero().hasWon());
                assertThat(next.arrival().events().contains(new Event.Won()))
                        .as(what)
                        .isEqualTo(next.hasWon() != run.hasWon());
                for (Thing chest : next.hero().temple().things()) {
                    boolean wasTaken = chest.loot().items().stream().anyMatch(everTaken::contains);
                    assertThat(next.isTaken(() -> chest))
                            .as(what + ", " + chest.name())
                            .isEqualTo(wasTaken);
                }
                run = next;
            }
        }
    }

    private void play(Run run) {
        for (int i = 0; i < 3 && !run.isOver(); i++) {
            List<Move> moves = run.legalMoves();
            run.make(moves.get(random.nextInt(moves.size())));
            run.go(random.nextBoolean() ? Direction.EAST : Direction.WEST);
        }
    }

    private int edit() {
        Floor floor = floors.get(random.nextInt(floors.size()));
        Chest chest = floor.chests.get(random.nextInt(floor.chests.size()));
        int edit = random.nextInt(7);
        switch (edit) {
            case 0 -> floors.add(1 + random.nextInt(floors.size() - 1), floor());
            case 1 -> floor.margin++;
            case 2 -> lamp += "s";
            case 3 -> goalRow = 1 - goalRow;
            case 4 -> floor.chests.add(chest(floor));
            default -> {
                // Cut and pasted, or deleted until it is drawn again.
                chest.placed = edit == 5 || !chest.placed;
                chest.id = floor.nextId++;
                chest.col = random.nextInt(floor.width);
            }
        }
        return edit;
    }

    private Floor floor() {
        Floor floor = new Floor();
        floor.width = 6 + random.nextInt(2);
        floor.chests.addAll(List.of(chest(floor), chest(floor), chest(floor)));
        return floor;
    }

    private Chest chest(Floor floor) {
        Chest chest = new Chest();
        chest.item = "Gem" + items++;
        chest.id = floor.nextId++;
        chest.col = random.nextInt(floor.width);
        return chest;
    }

    private Temple temple() {
        Map<String, String> files = new HashMap<>();
        StringJoiner names = new StringJoiner(",");
        for (int i = 0; i < floors.size(); i++) {
            Floor floor = floors.get(i);
            StringJoiner objects = new StringJoiner(",");
            objects.add(object(1, i == 0 ? "Start" : "Stairs", "f" + (i - 1), floor.margin, 0));
            boolean isTop = i == floors.size() - 1;
            objects.add(object(2, isTop ? "Goal" : "Stairs", "f" + (i + 1), floor.margin + 5, isTop ? goalRow : 0));
            floor.chests.stream()
                    .filter(chest -> chest.placed)
                    .forEach(chest -> objects.add(object(chest.id, "Chest", chest.item, floor.margin + chest.col, 2)));
            names.add("'f" + i + ".tmj'");
            files.put("f" + i + ".tmj", """
                    {'type': 'map', 'orientation': 'orthogonal', 'width': %d, 'height': 3, 'tilewidth': 16, 'tileheight': 16,
                    'tilesets': [], 'layers': [{'type': 'objectgroup', 'name': 'Things', 'objects': [%s]}]}""".formatted(floor.margin + floor.width, objects));
        }
        files.put("temple.json", TEMPLE.formatted(names, lamp));
        files.replaceAll((name, text) -> text.replace('\'', '"'));
        MapReading reading = MapReading.of(files);
        return reading.temple().orElseThrow(() -> new AssertionError(reading.problems()));
    }

    private static String object(int id, String type, String name, int col, int row) {
        return "{'id': %d, 'type': '%s', 'name': '%s', 'x': %d, 'y': %d, 'width': 16, 'height': 16}"
                .formatted(id, type, name, 16 * col, 16 * row);
    }
}
