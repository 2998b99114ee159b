package dev.temples.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.convert.recipe.Game;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project with conversion files, and a checkout that a test may spoil. */
final class Workshop {
    private static final Path SAMPLES = Path.of("src/test/resources/convert");

    final Path project;
    final Path checkout;
    boolean anyVersion;
    boolean force;
    List<String> only = List.of();
    Set<Game> games = EnumSet.allOf(Game.class);

    Workshop(Path folder, String sample) throws IOException {
        project = folder.resolve("my game");
        checkout = folder.resolve("a checkout");
        Path from = SAMPLES.resolve(sample);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(checkout.resolve(from.relativize(file).toString()), Files.readString(file));
            }
        }
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    /** Writes a conversion file, with backticks for its double quotes. */
    void ask(String id, String json) throws IOException {
        write(project.resolve("conversions/" + id + ".json"), json.replace('`', '"'));
    }

    void change(String file, String text, String replacement) throws IOException {
        String before = Files.readString(checkout.resolve(file));
        assertThat(before).contains(text);
        write(checkout.resolve(file), before.replace(text, replacement));
    }

    ConvertResult run() throws IOException {
        Map<Game, Path> checkouts = games.stream().collect(Collectors.toMap(game -> game, game -> checkout));
        return Converter.convert(new ConvertRequest(
                project,
                project.resolve("conversions"),
                project.resolve("temples"),
                checkouts,
                only,
                anyVersion,
                force));
    }

    Converted converted() throws IOException {
        ConvertResult result = run();
        assertThat(result.problems()).isEmpty();
        assertThat(result.dungeons()).hasSize(1);
        return result.dungeons().get(0);
    }

    /** The one problem, as {@code file:line message}. */
    String problem() throws IOException {
        ConvertResult result = run();
        assertThat(result.dungeons()).isEmpty();
        assertThat(result.problems()).hasSize(1);
        Location at = result.problems().get(0).location();
        return at.file().getFileName() + ":" + at.line() + " "
                + result.problems().get(0).message();
    }

    /** The converted file as the build reads it back, one line a cell. */
    List<String> cells() throws IOException {
        Converted converted = converted();
        Diagnostics problems = new Diagnostics();
        TempleFile read =
                TempleFile.read(converted.file(), converted.json().getBytes(StandardCharsets.UTF_8), problems);
        assertThat(problems.all()).isEmpty();
        return read.dungeon().orElseThrow().cells().stream()
                .map(Workshop::describe)
                .toList();
    }

    private static String describe(Cell cell) {
        List<String> words = new ArrayList<>(List.of(cell.position() + " " + cell.room() + ":"));
        cell.sides().forEach((direction, side) -> words.add(direction.keyword() + "=" + side.keyword()));
        words.add(cell.enemies() > 0 ? "enemies=" + cell.enemies() : "");
        cell.chests().forEach(chest -> words.add(chest.keyword()));
        cell.keyDrop().ifPresent(drop -> words.add("drop=" + drop.keyword()));
        words.add(cell.is(CellFlag.POT_KEY) ? "pot" : "");
        words.add(cell.is(CellFlag.BOSS) ? "boss" : "");
        words.add(cell.is(CellFlag.PUZZLE) ? "puzzle" : "");
        words.add(cell.is(CellFlag.SHUTTER) ? "seals" : "");
        words.add(cell.is(CellFlag.ENTRANCE) ? "entrance" : "");
        cell.links()
                .forEach(link -> words.add(link.kind().keyword() + ">" + link.to()
                        + link.lock().map(lock -> "/" + lock.keyword()).orElse("")));
        words.removeIf(String::isEmpty);
        return String.join(" ", words);
    }
}
