package dev.temples.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Thing;
import dev.temples.play.Event;
import dev.temples.play.Outcome;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Temples before and after a patch. Each folder's {@code format-2.save} is what the last release wrote before the patch. */
class PatchCasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases/patches");

    static Stream<Arguments> cases() throws IOException {
        JsonNode all = new ObjectMapper()
                .readTree(CASES.resolveSibling("patches.expected.json").toFile());
        List<Arguments> cases = new ArrayList<>();
        for (Map.Entry<String, JsonNode> one : all.properties()) {
            cases.add(Arguments.of(one.getKey(), false, one.getValue()));
            cases.add(Arguments.of(one.getKey(), true, one.getValue()));
        }
        return cases.stream();
    }

    @ParameterizedTest(name = "{0}, from format 2: {1}")
    @MethodSource("cases")
    void theRunIsCarried(String name, boolean fromFormatTwo, JsonNode expected) throws IOException {
        Path folder = CASES.resolve(name);
        Save save = Save.NEW;
        List<Run> runs = new ArrayList<>();
        for (JsonNode step : expected.get("steps")) {
            String[] words = step.asText().split(" ", 2);
            if (words[0].equals("load")) {
                save = Save.fromText(Files.readString(folder.resolve(words[1])));
                continue;
            }
            if (words[0].equals("enter")) {
                if (fromFormatTwo && runs.size() == 1) {
                    save = Save.fromText(Files.readString(folder.resolve("format-2.save")));
                    Run old = Run.enter(runs.get(0).hero().temple(), save);
                    assertThat(old.save()).isEqualTo(runs.get(0).save());
                }
                runs.add(Run.enter(load(folder.resolve(words[1])), save));
            } else {
                assertThat(act(runs.get(runs.size() - 1), words).refusal()).isEmpty();
            }
            save = Save.fromText(runs.get(runs.size() - 1).save().toText());
        }

        Run run = runs.get(runs.size() - 1);
        assertThat(run.arrival().events()).startsWith(new Event.Carried()).doesNotContain(new Event.Won());
        assertThat(run.position().toString())
                .isEqualTo(expected.path("at").asText(run.position().toString()));
        assertThat(run.hero().keys())
                .isEqualTo(expected.path("keys").asInt(runs.get(0).hero().keys()));
        assertThat(run.gold())
                .isEqualTo(expected.path("gold").asLong(runs.get(0).gold()));
        assertThat(run.hasWon()).isEqualTo(expected.path("won").asBoolean());
        assertThat(run.hero().items()).isEqualTo(runs.get(0).hero().items());
        expected.path("items")
                .forEach(item ->
                        assertThat(run.hero().count(Item.of(item.asText()))).isOne());
        assertThat(run.hero().opened()).hasSameSizeAs(runs.get(0).hero().opened());
    }

    /** These edits are harmless, and all but the first change the logic's numbers or names. */
    @Test
    void noRandomPlayOfAHundredRoomsWithSixSwitchesLosesAnything(@TempDir Path folder) throws IOException {
        Path file = CASES.resolve("one-more-gold/v1.json");
        Temple temple = load(file);
        TempleBuilder deadEnd = temple.toBuilder();
        deadEnd.edit(new Position("1F", 0, 9)).side(Direction.EAST, Side.DOOR);
        deadEnd.room("1F", 0, 10, RoomType.LOOT).contents(Loot.of(Item.MAP)).side(Direction.WEST, Side.DOOR);
        String renamed = Files.readString(file).replace("\"s1\"", "\"tide\"").replace("\"b\"", "\"on\"");
        List<Temple> patches = List.of(
                load(file.resolveSibling("v2.json")),
                deadEnd.build(),
                load(Files.writeString(folder.resolve("v1.json"), renamed)));
        Random random = new Random(1);
        Run run = Run.enter(temple, Save.NEW);
        for (int step = 1; step <= 2_000 && !run.isOver(); step++) {
            run.make(run.legalMoves().get(random.nextInt(run.legalMoves().size())));
            for (Temple patch : step % 500 == 0 ? patches : List.<Temple>of()) {
                Run carried = Run.enter(patch, run.save());
                assertThat(carried.arrival().events()).startsWith(new Event.Carried());
                assertThat(carried.hero().taken()).isEqualTo(run.hero().taken());
                assertThat(carried.hero().opened()).hasSameSizeAs(run.hero().opened());
                assertThat(carried.hero().switches().stream()
                                .map(it -> it.state().equals("a")))
                        .isEqualTo(run.hero().switches().stream()
                                .map(it -> it.state().equals("a"))
                                .toList());
            }
        }
        assertThat(run.hero().opened()).isNotEmpty();
    }

    private static Temple load(Path file) throws IOException {
        return TempleFiles.load(file).temple().orElseThrow();
    }

    private static Outcome act(Run run, String[] words) {
        return switch (words[0]) {
            case "take" -> words.length == 1 ? run.take() : run.take(() -> thing(run, words[1]));
            case "ride" -> run.ride(() -> thing(run, words[1]));
            case "open" -> run.open(direction(words[1]));
            default -> run.go(direction(words[0]));
        };
    }

    private static Thing thing(Run run, String id) {
        return run.hero().temple().thing(id).orElseThrow();
    }

    private static Direction direction(String word) {
        return Direction.valueOf(word.toUpperCase(Locale.ROOT));
    }
}
