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
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GameTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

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
                .containsPattern("beasts? stirs? on \\w+")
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
    void anUnknownTempleGetsTheList() throws IOException {
        assertThat(play("atlantis", "")).isEqualTo(2);

        assertThat(screen.toString(UTF_8)).contains("storm-temple", "old-house");
    }

    private int play(String temple, String input) throws IOException {
        return Main.run(temple, new BufferedReader(new StringReader(input)), new PrintStream(screen, true, UTF_8));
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
