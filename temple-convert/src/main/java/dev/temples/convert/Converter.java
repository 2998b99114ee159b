package dev.temples.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.convert.alttp.AlttpConverter;
import dev.temples.convert.recipe.Game;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.RecipeReader;
import dev.temples.convert.text.ConvertException;
import dev.temples.convert.zelda.ZeldaConverter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts every dungeon that a folder of conversion files asks for. It writes nothing itself. */
public final class Converter {
    private final ConvertRequest request;
    private final List<Converted> dungeons = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private final Set<Diagnostic> problems = new LinkedHashSet<>();
    private @Nullable AlttpConverter alttp;

    private Converter(ConvertRequest request) {
        this.request = request;
    }

    /** The converted dungeons, or else every problem. */
    public static ConvertResult convert(ConvertRequest request) throws IOException {
        try {
            return convertAll(request);
        } catch (IOException failure) {
            throw FileFailure.of("convert", request.conversions(), failure);
        }
    }

    private static ConvertResult convertAll(ConvertRequest request) throws IOException {
        Converter converter = new Converter(request);
        List<Recipe> unserved = new ArrayList<>();
        for (Path file : converter.conversionFiles()) {
            try {
                Recipe recipe = RecipeReader.read(file);
                Path checkout = request.checkouts().get(recipe.game());
                if (checkout == null) {
                    unserved.add(recipe);
                } else {
                    converter.convert(recipe, checkout);
                }
            } catch (ConvertException stop) {
                converter.problems.addAll(stop.problems());
            }
        }
        converter.skip(unserved);
        return new ConvertResult(converter.dungeons, converter.skipped, List.copyOf(converter.problems));
    }

    private List<Path> conversionFiles() throws IOException {
        Path folder = request.conversions();
        List<Path> files = List.of();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> listing = Files.list(folder)) {
                files = listing.filter(RecipeReader::isRecipe)
                        .sorted(Comparator.comparing(RecipeReader::idOf))
                        .toList();
            }
        }
        List<String> ids = files.stream().map(RecipeReader::idOf).toList();
        if (ids.isEmpty()) {
            refuse(
                    Location.startOf(folder),
                    "there is no conversion file here. Add one for each temple, named"
                            + " <id>.json, that holds {\"alttp\": \"Tower of Hera\"} or {\"zelda\": 2}");
        }
        for (int i = 1; i < ids.size(); i++) {
            if (ids.get(i).equals(ids.get(i - 1))) {
                refuse(
                        Location.startOf(files.get(i)),
                        PathText.name(files.get(i - 1)) + " converts into the same file. Keep one of the two");
            }
        }
        for (String id : request.only()) {
            if (!ids.contains(id)) {
                refuse(
                        Location.startOf(folder),
                        "there is no conversion file " + id + ".json" + Spelling.suggestion(id, ids));
            }
        }
        return files.stream()
                .filter(file -> request.only().isEmpty() || request.only().contains(RecipeReader.idOf(file)))
                .toList();
    }

    private void convert(Recipe recipe, Path checkout) throws IOException {
        checkVersion(recipe.game(), checkout);
        CellDungeon dungeon = recipe.game() == Game.ZELDA
                ? ZeldaConverter.convert(checkout, recipe)
                : alttp(checkout).convert(recipe);
        Path file = recipe.directory()
                .map(directory -> request.project().resolve(directory.path()))
                .orElse(request.temples())
                .resolve(PathText.sibling(recipe.location().file(), recipe.id() + ".json")
                        .getFileName());
        Summary summary = Summary.of(dungeon);
        Converted converted =
                new Converted(recipe.id(), file, DungeonWriter.write(dungeon, summary), summary, request.conversions());
        if (Files.exists(file)) {
            protect(converted, RecipeReader.bytesOf(file));
        }
        dungeons.add(converted);
    }

    /** Refuses to replace a file that may hold someone's work. */
    private void protect(Converted converted, byte[] old) throws IOException {
        Path file = converted.file();
        if (old.length == 0
                || Checksums.of(old).equals(Checksums.of(converted.json().getBytes(UTF_8)))
                || Checksums.isUnchanged(request.conversions(), converted.id(), old)) {
            return;
        }
        if (isAnotherKindOfFile(file, old)) {
            refuse(
                    Location.startOf(file),
                    "this is no converted dungeon, so converting would destroy it; move it,"
                            + " or rename the conversion file");
        } else if (!request.force()) {
            refuse(
                    Location.startOf(file),
                    "this dungeon is neither what the converter would write now nor what it is known to have written,"
                            + " so it may hold changes made by hand. Move those into its plan, then replace it with"
                            + " -Dtemples.force -Dtemples.only=" + converted.id());
        }
    }

    private AlttpConverter alttp(Path checkout) {
        if (alttp == null) {
            alttp = new AlttpConverter(checkout);
        }
        return alttp;
    }

    private void checkVersion(Game game, Path checkout) throws IOException {
        if (!Files.isDirectory(checkout)) {
            throw new ConvertException(
                    Location.startOf(checkout),
                    "there is no such folder; " + game.property() + " must name a checkout of " + game.repository());
        }
        if (request.anyVersion()) {
            return;
        }
        String remedy =
                "run \"git checkout " + game.commit() + "\" there, or set temples.anyVersion to read it as it is";

        Optional<GitHead> head = GitHead.of(checkout).filter(at -> !at.commit().equals(game.commit()));
        if (head.isPresent()) {
            throw new ConvertException(
                    head.get().location(),
                    "the checkout is at commit " + head.get().commit() + "; " + remedy);
        }
        if (game == Game.ALTTP) {
            AlttpConverter.checkVersion(checkout, remedy);
        }
    }

    private static boolean isAnotherKindOfFile(Path file, byte[] bytes) {
        return TempleFile.read(file, bytes, new Diagnostics()).kind().orElse(null) != SourcedTemple.Kind.DUNGEON;
    }

    /** A user with one checkout converts its dungeons. With nothing to convert, or an id asked for, it is an error. */
    private void skip(List<Recipe> unserved) {
        boolean fatal = !request.only().isEmpty() || (dungeons.isEmpty() && problems.isEmpty());
        Set<Game> told = EnumSet.noneOf(Game.class);
        for (Recipe recipe : unserved) {
            Game game = recipe.game();
            String need = "needs a checkout of https://github.com/" + game.repository() + " at commit " + game.commit()
                    + "; name it with -D" + game.property() + "=<folder>";
            if (!fatal) {
                skipped.add(recipe.id() + ": skipped, as -D" + game.property() + " names no checkout");
            } else if (told.add(game)) {
                refuse(recipe.location(), recipe.id() + " " + need);
            }
        }
    }

    private void refuse(Location location, String message) {
        problems.add(Diagnostic.error(location, message));
    }
}
