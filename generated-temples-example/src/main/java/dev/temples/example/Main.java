package dev.temples.example;

import dev.temples.example.temples.StormRoom;
import dev.temples.example.temples.StormTemple;
import dev.temples.example.temples.Temples;
import dev.temples.model.Temple;
import dev.temples.play.Save;
import dev.temples.play.SaveException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Plays the temple named on the command line, or else the Storm Temple, from where the last game stopped. */
public final class Main {
    private static final int SAVE_ERROR = 1;
    private static final int USAGE_ERROR = 2;

    private Main() {}

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset()));
        SaveFile file = new SaveFile(Path.of(System.getProperty("save", "example-save.json")));
        System.exit(run(String.join("-", args), file, in, System.out));
    }

    static int run(String name, SaveFile file, BufferedReader in, PrintStream out) throws IOException {
        Optional<Temple> temple =
                name.isEmpty() ? Optional.of(StormTemple.TEMPLE) : named(name.toLowerCase(Locale.ROOT));
        if (temple.isEmpty()) {
            out.println("Name one of these temples: "
                    + Temples.all().stream().map(Temple::id).collect(Collectors.joining(", ")));
            return USAGE_ERROR;
        }
        out.println(temple.get().name());
        temple.get().description().ifPresent(out::println);
        if (temple.get().equals(StormTemple.TEMPLE)) {
            out.println("They say that the Boss Key lies on " + floorOf(StormTemple.BOSS_KEY)
                    + ", and the boss waits on " + floorOf(StormTemple.BOSS) + ".");
        }
        return play(temple.get(), file, in, out);
    }

    private static int play(Temple temple, SaveFile file, BufferedReader in, PrintStream out) throws IOException {
        Game game;
        try {
            game = new Game(temple, file.load(), out);
        } catch (SaveException | IOException unusable) {
            out.println("Cannot load " + file.path() + ", which is left as it is. " + unusable.getMessage());
            return SAVE_ERROR;
        }
        Save save = game.play(in);
        try {
            file.store(save);
        } catch (IOException unwritable) {
            out.println("Cannot save to " + file.path() + ": " + unwritable.getMessage());
            return SAVE_ERROR;
        }
        out.println("Saved in " + file.path() + ".");
        return 0;
    }

    private static Optional<Temple> named(String name) {
        return Temples.all().stream()
                .filter(temple -> temple.id().equals(name) || temple.id().equals(name + "-temple"))
                .findFirst();
    }

    private static String floorOf(StormRoom room) {
        return room.room().position().floor();
    }
}
