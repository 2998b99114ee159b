package dev.temples.example;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.play.Hint;
import dev.temples.play.Outcome;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads commands, gives them to a run, and shows what comes of them. */
final class Game {
    private static final String COMMANDS = """
              n e s w         walk                  travel    use the stairs, pit, teleport or warp
              open n          use a key or a Bomb   open      unlock the stairs or the warp
              fight           beat the beast        take      take the loot, or shop
              set water low   pull a lever          use       use a switch on a tile
              look            show the map again    restart   go back to the entrance, where allowed
              waste arrow     use one up            hint      what to do next
              new             start a new run       quit      save and stop
            """;

    private final Temple temple;
    private final boolean hasTiles;
    private final PrintStream out;
    private Run run;

    Game(Temple temple, Save save, PrintStream out) {
        this.temple = temple;
        this.out = out;
        hasTiles = temple.map().isPresent();
        Run resumed = Run.enter(temple, save);
        run = resumed.isOver() ? Run.enter(temple, resumed.save().restarting(temple.id())) : resumed;
    }

    /** Plays until the hero wins or quits, or the input ends, and gives the save of that moment. */
    Save play(BufferedReader in) throws IOException {
        print(help() + "\n");
        show(run.arrival());
        while (!run.isOver()) {
            out.print("> ");
            out.flush();
            String line = in.readLine();
            String command = line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT);
            if (command.equals("quit") || command.equals("q")) {
                print("\nYou leave the temple unfinished.");
                break;
            }
            obey(command);
        }
        return run.save();
    }

    private String help() {
        String aim = temple.hasGoal()
                ? "Reach the goal."
                : "Beat the boss, take the Pegasus from the Master Room, and find the way out.";
        return aim + "\n" + COMMANDS + (hasTiles ? TileView.LEGEND : FloorMap.LEGEND);
    }

    private void obey(String command) {
        String[] words = command.split("\\s+", 2);
        String rest = words.length > 1 ? words[1] : "";
        switch (words[0]) {
            case "", "look", "map" -> look();
            case "help", "?" -> print(help());
            case "fight", "f" ->
                show(near(Thing.Kind.ENEMY, enemy -> run.take(() -> enemy)).orElseGet(run::fight));
            case "take", "t" ->
                show(near(Thing.Kind.LOOT, loot -> run.take(() -> loot)).orElseGet(run::take));
            case "travel", "climb", "ride", "fall" ->
                show(near(Thing.Kind.WARP, warp -> run.ride(() -> warp)).orElseGet(run::travel));
            case "use" ->
                near(Thing.Kind.SWITCH, lever -> run.use(() -> lever))
                        .ifPresentOrElse(this::show, () -> print("There is no switch to use here."));
            case "set" -> set(rest);
            case "hint" -> print(run.hint().map(Hint::text).orElse("There is nothing to head for."));
            case "waste" -> waste(rest);
            case "restart" -> show(run.restart());
            case "new" -> startAgain();
            case "open", "o" -> open(rest);
            case "go" -> walk(rest);
            default -> walk(command);
        }
    }

    private Optional<Outcome> near(Thing.Kind kind, Function<Thing, Outcome> action) {
        return TileView.within(run, kind).map(action);
    }

    private void set(String words) {
        for (Switch declared : temple.mechanics().switches()) {
            for (String state : declared.states()) {
                if (words.replaceAll("\\s+", " ").equalsIgnoreCase(declared.name() + " " + state)) {
                    show(run.set(new Setting(declared.name(), state)));
                    return;
                }
            }
        }
        print("This temple has no such switch or state.");
    }

    private void waste(String item) {
        if (item.isEmpty()) {
            print("Waste what? Try: waste arrow");
        } else {
            show(run.waste(Item.of(item)));
        }
    }

    private void startAgain() {
        run = Run.enter(temple, run.save().restarting(temple.id()));
        show(run.arrival());
    }

    private void open(String what) {
        Optional<Outcome> outcome;
        if (!what.isEmpty()) {
            outcome = direction(what).map(run::open);
        } else if (run.room().type().isLink()) {
            outcome = Optional.of(run.openStairs());
        } else {
            outcome = near(Thing.Kind.WARP, warp -> run.open(() -> warp));
        }
        outcome.ifPresentOrElse(this::show, () -> print("Open which side? Try: open n"));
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
        if (outcome.isDone() && !run.isOver()) {
            look();
        }
    }

    private void look() {
        print("\n" + (hasTiles ? TileView.of(run) : FloorMap.of(run)) + "\n" + Surroundings.of(run));
    }

    private void print(String text) {
        (text + "\n").lines().forEach(out::println);
    }
}
