package dev.temples.example;

import dev.temples.model.Direction;
import dev.temples.model.Temple;
import dev.temples.play.MemoryBoard;
import dev.temples.play.Outcome;
import dev.temples.play.Player;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads commands, gives them to a run, and shows what comes of them. */
final class Game {
    private static final String HELP = """
            Beat the boss, take the Pegasus from the Master Room, and find the way out.
              n e s w     walk                  travel   use the stairs, pit or teleport
              open n      use a key or a Bomb   open     unlock the stairs
              fight       do the room's chore   take     take the loot, or shop
              look        show the map again    help, quit
            """ + FloorMap.LEGEND;

    private final Run run;
    private final PrintStream out;

    Game(Temple temple, PrintStream out) {
        this.run = Run.enter(temple, Player.hero("hero"), new MemoryBoard(), Save.NEW);
        this.out = out;
    }

    /** Plays until the hero wins or quits, or the input ends. */
    void play(BufferedReader in) throws IOException {
        print(HELP + "\n");
        show(run.arrival());
        while (!run.hasWon()) {
            out.print("> ");
            out.flush();
            String line = in.readLine();
            String command = line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
            if (command.equals("quit") || command.equals("q")) {
                print("\nYou leave the temple unfinished.");
                return;
            }
            obey(command);
        }
    }

    private void obey(String command) {
        String[] words = command.split("\\s+", 2);
        String rest = words.length > 1 ? words[1] : "";
        switch (words[0]) {
            case "", "look", "map" -> look();
            case "help", "?" -> print(HELP);
            case "fight", "f" -> show(run.fight());
            case "take", "t" -> show(run.take());
            case "travel", "climb", "ride", "fall" -> show(run.travel());
            case "open", "o" -> open(rest);
            case "go" -> walk(rest);
            default -> walk(command);
        }
    }

    private void open(String what) {
        if (what.isEmpty() && run.room().type().isStairs()) {
            show(run.openStairs());
        } else {
            direction(what).map(run::open).ifPresentOrElse(this::show, () -> print("Open which side? Try: open n"));
        }
    }

    private void walk(String where) {
        direction(where).map(run::go).ifPresentOrElse(this::show, () -> print("That is no command. Try: help"));
    }

    private static Optional<Direction> direction(String word) {
        return Stream.of(Direction.values())
                .filter(direction -> !word.isEmpty() && direction.keyword().startsWith(word))
                .findFirst();
    }

    private void show(Outcome outcome) {
        print(outcome.text());
        if (outcome.isDone() && !run.hasWon()) {
            look();
        }
    }

    private void look() {
        print("\n" + FloorMap.of(run) + "\n" + Surroundings.of(run));
    }

    private void print(String text) {
        (text + "\n").lines().forEach(out::println);
    }
}
