package dev.temples.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.example.temples.OldHouseTemple;
import dev.temples.example.temples.StormTemple;
import dev.temples.model.Direction;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.solve.Solver;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void theStormTempleCanBePlayedFromTheEntranceToTheWayOut() throws IOException {
        assertThat(play("", walkthrough(StormTemple.TEMPLE))).isZero();

        assertThat(screen.toString(UTF_8))
                .containsSubsequence(
                        "Storm Temple",
                        "[@]",
                        "The doors slam shut.",
                        "Boss Key",
                        "You win the fight: Empty the closet",
                        "The Pegasus is yours for good.",
                        "Now make for",
                        "You have finished the temple.")
                .doesNotContain("That is no command", "unfinished");
    }

    @Test
    void soCanTheOldHouse() throws IOException {
        play("Old-House", walkthrough(OldHouseTemple.TEMPLE));

        assertThat(screen.toString(UTF_8))
                .containsSubsequence(
                        "You enter Front porch.",
                        "Wrap and box the dishes",
                        "Load the van",
                        "You have finished the temple.");
    }

    @Test
    void theMapShowsTheHeroTheRoomsAndTheLocks() throws IOException {
        play("old-house", "go  North\n");

        assertThat(screen.toString(UTF_8).lines())
                .containsSequence(
                        "  ($)-(m)-[@]-($)-(^)-(m)",
                        "   k       |   |",
                        "  (v)     [E]-( )",
                        "           #",
                        "          (B)");
    }

    @Test
    void theGameEndsWithItsInputAndAnswersSlips() throws IOException {
        assertThat(play("old-house", "dance\nopen\n\ns\ntravel")).isZero();

        assertThat(screen.toString(UTF_8))
                .containsSubsequence(
                        "That is no command",
                        "Open which side?",
                        "The south door needs the Boss Key.",
                        "No stairs",
                        "You leave the temple unfinished.");
    }

    @Test
    void theSunkenShrineIsWonByItsWaterAndItsCrystal() throws IOException {
        String commands = "w,s,set water low,s,take,n,set water high,n,e,open e,e,set crystal blue,e,fight,"
                + "restart,w,set water middle,e,n,n";
        play("sunken-shrine", commands.replace(',', '\n'));

        assertThat(screen.toString(UTF_8))
                .containsSubsequence(
                        "Switches: water is high, crystal is orange.",
                        "A lever is here (set water high|middle|low).",
                        "The south door needs water to be low.",
                        "Switches: water is low, crystal is orange.",
                        "You take: Pearl.",
                        "Switches: water is high, crystal is blue.",
                        "Pearl x2",
                        "Crystal is now orange.",
                        "You have finished the temple.");
    }

    @Test
    void aMapIsWalkedAndSavedTileByTile() throws IOException {
        play("mill", "n\nuse\nquit");
        String[] screens = screen.toString(UTF_8).split("> You ", -1);
        assertThat(screens[0]).contains("Switches: race is full.", "~~");

        play("mill", "");

        assertThat(screen.toString(UTF_8))
                .contains("You are on tile 2,1 of mill.")
                .doesNotContain("race is full", "~~");
    }

    @Test
    void quittingSavesAndTheNextGameResumes() throws IOException {
        play("sunken-shrine", "w\nset water low\ns\ntake\nquit");
        play("old-house", "n\nquit");

        play("sunken-shrine", "new");

        assertThat(screen.toString(UTF_8))
                .containsSubsequence("You enter Cistern.", "Keys 1", "water is low", "You enter Porch.", "Keys 0");
        try (var files = Files.list(folder)) {
            assertThat(files).containsExactly(folder.resolve("save.json"));
        }
    }

    @Test
    void aTempleThatWasWonStartsAgain() throws IOException {
        play("old-house", walkthrough(OldHouseTemple.TEMPLE));

        play("old-house", "");

        assertThat(screen.toString(UTF_8)).contains("You enter Front porch.", "unfinished");
    }

    @Test
    void aDamagedSaveIsLeftAsItIs() throws IOException {
        Files.writeString(folder.resolve("save.json"), "{\"version\": 2, \"peg");

        assertThat(play("", "quit")).isEqualTo(1);

        assertThat(screen.toString(UTF_8)).contains("The save is damaged: it is cut off.");
        assertThat(folder.resolve("save.json")).hasContent("{\"version\": 2, \"peg");
    }

    @Test
    void anUnknownTempleGetsTheList() throws IOException {
        assertThat(play("atlantis", "")).isEqualTo(2);

        assertThat(screen.toString(UTF_8)).contains("storm-temple", "old-house");
    }

    private int play(String temple, String input) throws IOException {
        screen.reset();
        return Main.run(
                temple,
                new SaveFile(folder.resolve("save.json")),
                new BufferedReader(new StringReader(input)),
                new PrintStream(screen, true, UTF_8));
    }

    /** The solver's route as typed commands, with a try at fighting and taking in every room. */
    private static String walkthrough(Temple temple) {
        return Solver.winningRoute(temple, Solver.DEFAULT_BUDGET).orElseThrow().stream()
                .map(move -> "fight\ntake\n" + command(move))
                .collect(Collectors.joining("\n"));
    }

    private static String command(Move move) {
        if (move instanceof Move.Go go) {
            return go.passage().direction().map(Direction::keyword).orElse("travel");
        }
        return move instanceof Move.Open open
                ? "open " + open.passage().direction().map(Direction::keyword).orElse("")
                : "take";
    }
}
