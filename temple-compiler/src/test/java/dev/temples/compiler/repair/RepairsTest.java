package dev.temples.compiler.repair;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.LostPlay;
import dev.temples.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RepairsTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    static List<String> lostCases() throws IOException {
        List<String> names = new ArrayList<>();
        for (String folder : List.of("layouts", "dungeons", "scale")) {
            new ObjectMapper()
                    .readTree(CASES.resolve(folder + ".expected.json").toFile()).properties().stream()
                            .filter(known ->
                                    !known.getValue().get("verdict").asText().equals("finishable"))
                            .forEach(known -> names.add(folder + "/" + known.getKey()));
        }
        return names;
    }

    private static Author author(String name) throws IOException {
        return new Author(Files.readString(CASES.resolve(name + ".json")));
    }

    /** One row of rooms. {@code L} is locked to the east, and {@code K} holds the Boss Key. */
    private static Author corridor(String tokens, String moreRooms) {
        return new Author("""
                {"maze": [["%s"]],
                 "rooms": {"E": {"type": "entrance"}, "B": {"type": "boss"}, "M": {"type": "master"},
                  "K": {"type": "miniboss", "content": {"drops": {"dungeon": "master-key"}}},
                  "L": {"type": "puzzle", "locked": {"east": true}},
                  %s "o": {"type": "empty"}}}
                """.formatted(tokens.replace(" ", "\", \""), moreRooms));
    }

    private static List<String> described(Author author) throws IOException {
        return author.repairs().stream().map(Repair::description).toList();
    }

    @ParameterizedTest
    @MethodSource("lostCases")
    void everyLostCaseIsMendedByOneChange(String name) throws IOException {
        assertThat(described(author(name)))
                .first()
                .asString()
                .doesNotContainPattern("^Add \\d|, and (add|move|unlock|put|let|turn|make) ");
    }

    @Test
    void repairsDifferInKindAndSayWhatToType() throws IOException {
        assertThat(described(corridor("E o L k K B M", "\"k\": {\"type\": \"key\"},")))
                .containsExactly(
                        "Move a small key from the key room \"k\" at 1F (0,3) to the empty room \"o\" at 1F (0,1): in \"k\" (line 5)"
                                + " set type to \"empty\"; in \"o\" (line 5) set type to \"key\".",
                        "Add a small key to the empty room \"o\" at 1F (0,1): in \"o\" (line 5) set type to \"key\".",
                        "Unlock the east door of the puzzle room \"L\" at 1F (0,2): in \"L\" (line 4) remove locked.east and"
                                + " set sides to {\"east\": \"door\"}.");
    }

    @Test
    void aSharedTokenIsSplitUnderANameThatIsFree() throws IOException {
        assertThat(described(corridor("E o o L K B M", "\"o-1\": {\"type\": \"camp\"},")))
                .first()
                .isEqualTo(
                        "Add a small key to the empty room \"o\" at 1F (0,1): in the maze write \"o-2\" at 1F (0,1) (line 1,"
                                + " column 17, in place of the shared \"o\"), and to the rooms add \"o-2\": {\"type\": \"key\"}.");
    }

    @Test
    void severalKeysGoInOneChest() throws IOException {
        assertThat(described(corridor("E o L L L K B M", "")))
                .first()
                .asString()
                .startsWith("Add 3 small keys to ");
        assertThat(described(corridor("E L L L L L K B M", "")))
                .first()
                .asString()
                .startsWith("Add 5 small keys to a new room beside the entrance");
    }

    @Test
    void faultsOfDifferentKindsAreMendedTogether() throws IOException {
        String gate = "\"G\": {\"type\": \"miniboss\", \"needs\": {\"east\": \"Hook\"}},";
        assertThat(described(corridor("E o L G B M", gate)))
                .first()
                .asString()
                .contains("a small key", "the Hook", "the Boss Key to the miniboss room");
    }

    @Test
    void aRepairThatBringsAnErrorYieldsToACleanOne() throws IOException {
        assertThat(described(author("layouts/pit-into-a-cell"))).noneMatch(text -> text.contains("will then report"));
        assertThat(described(author("layouts/boss-drops-own-key")))
                .allMatch(text -> text.startsWith("Move the Boss Key"));
    }

    @Test
    void aDungeonGetsPlanEditsThatFollowItsOwn() throws IOException {
        String plan = """
                {"edits": [{"change": "1F:0,2", "remove": "small-key", "reason": "Harder"},
                  {"change": "1F:0,1", "sides": {"west": "open", "east": "small-key"}, "reason": "Harder"}]}""";
        Repair first =
                new Author(author("dungeons/key-short").file(), plan).repairs().get(0);
        assertThat(first.description())
                .containsPattern("^Add 2 small keys to .* at 1F \\(\\d,\\d\\) \\(dungeon cell 1F:0,\\d\\)")
                .endsWith("at the end of the list \"edits\" in temple.plan.json.");
        assertThat(first.planEdits().orElseThrow()).contains("\"chest\": [\"small-key\", \"small-key\"]");
    }

    @Test
    void aDungeonWithNoPlanIsToldHowToStartOne() throws IOException {
        assertThat(author("dungeons/key-short").repairs().get(0).description())
                .endsWith("paste this inside {\"edits\": [ ]}, and save that as temple.plan.json.");
    }

    @Test
    void theReasonOfAnEditStatesTheVerdict() throws IOException {
        assertThat(author("dungeons/key-short").repairs().get(0).planEdits().orElseThrow())
                .contains("can get stuck");
        assertThat(author("dungeons/eagle").repairs())
                .isNotEmpty()
                .allSatisfy(repair -> assertThat(repair.planEdits().orElseThrow())
                        .containsIgnoringCase("no play wins")
                        .doesNotContain("stuck"));
    }

    @Test
    void nothingIsOfferedThatIsNotNeededOrNotProved() throws IOException {
        assertThat(author("layouts/clean").repairs()).isEmpty();
        assertThat(corridor("E o L K M", "").repairs()).as("no boss").isEmpty();
        Author author = author("layouts/wasted-key");
        SourcedTemple source = author.source();
        assertThat(Repairs.forLayout(author.file().getBytes(UTF_8), source, Solver.solve(source.temple()), 1))
                .isEmpty();
    }

    @Test
    void aLargeTempleThatIsThreeKeysShortIsMended() throws IOException {
        String file = author("scale/wings-200-short").file();
        Author shorter = new Author(file.replace("[\"key\", \"key\", \"key\"]", "[\"key\"]"));
        assertThat(described(shorter))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("Unlock "),
                        second -> assertThat(second).startsWith("Add 3 small keys to "));
    }

    @Test
    void randomLayoutsAreMended() throws IOException {
        assertMostAreMended(60, RandomFiles::layout);
    }

    @Test
    void randomDungeonsAreMended() throws IOException {
        assertMostAreMended(40, RandomFiles::dungeon);
    }

    private static void assertMostAreMended(int seeds, Function<RandomFiles, String> file) throws IOException {
        int lost = 0;
        List<Integer> unmended = new ArrayList<>();
        for (int seed = 0; seed < seeds; seed++) {
            Author author = new Author(file.apply(new RandomFiles(seed)));
            if (LostPlay.isIn(Solver.solve(author.source().temple()))) {
                lost++;
                if (author.repairs().isEmpty()) {
                    unmended.add(seed);
                }
            }
        }
        assertThat(lost).isGreaterThan(seeds / 2);
        assertThat(unmended).hasSizeLessThanOrEqualTo(lost / 15);
    }
}
