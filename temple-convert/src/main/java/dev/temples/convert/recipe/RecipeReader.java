package dev.temples.convert.recipe;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.files.DiskFiles;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.convert.text.ConvertException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a conversion file, and reports all its faults at once. */
public final class RecipeReader {
    private static final String LIST_KEY = "screens";
    private static final Shape ALTTP = Shape.closed("a conversion", "alttp", "source", "directory", "overrides");
    private static final Shape ZELDA =
            Shape.closed("a conversion", "zelda", "source", "directory", "graph", "tileMap", "outline", "overrides");

    private RecipeReader() {}

    /** Whether a file in the conversion directory is a conversion file. */
    public static boolean isRecipe(Path file) {
        String name = file.getFileName().toString();
        return JsonNames.isJson(name) && !name.startsWith(".") && Files.isRegularFile(file);
    }

    /** The temple's id: the file's name without {@code .json}. */
    public static String idOf(Path file) {
        return JsonNames.withoutEnding(PathText.name(file));
    }

    /** Reads the file, or stops with its faults. */
    public static Recipe read(Path file) throws IOException {
        Diagnostics problems = new Diagnostics();
        Optional<Recipe> recipe =
                JsonFile.parse(file, bytesOf(file), problems).flatMap(root -> recipe(idOf(file), root));
        ConvertException.throwIfAny(problems.all());
        return recipe.orElseThrow();
    }

    /** A JSON file's bytes, cut short just past the size that the parser refuses. */
    public static byte[] bytesOf(Path file) throws FileFailure {
        try (InputStream in = new DiskFiles(Path.of("")).open(file)) {
            return in.readNBytes(Limit.FILE_BYTES.max() + 1);
        } catch (IOException failure) {
            throw FileFailure.of("read", file, failure);
        }
    }

    private static Optional<Recipe> recipe(String id, JsonValue root) {
        boolean zelda = root.peek(Game.ZELDA.keyword()).isPresent();
        if (zelda == root.peek(Game.ALTTP.keyword()).isPresent()) {
            root.error(
                    "a conversion needs either \"alttp\", with a dungeon's name, or \"zelda\", with a level's number");
            return Optional.empty();
        }
        Game game = zelda ? Game.ZELDA : Game.ALTTP;
        JsonObject file = root.object(zelda ? ZELDA : ALTTP);
        List<Ruling> rulings = new ArrayList<>();
        file.get("overrides").list().forEach(entry -> ruling(game, entry).ifPresent(rulings::add));
        List<Word> outline = new ArrayList<>();
        for (JsonValue row : root.peek("outline").list()) {
            row.text().ifPresent(text -> outline.add(new Word(text, row.location())));
        }
        if (!outline.isEmpty() && root.peek("tileMap").isPresent()) {
            root.peek("tileMap").keyError("give either \"tileMap\" or \"outline\", not both");
        }
        Optional<String> title = file.get("source").name();
        Optional<Word> directory = word(file.get("directory"));
        Optional<Word> graph = word(root.peek("graph"));
        Optional<Word> tileMap = word(root.peek("tileMap"));
        return word(file.get(game.keyword()))
                .map(dungeon -> new Recipe(id, game, dungeon, title, directory, graph, tileMap, outline, rulings));
    }

    private static Optional<Ruling> ruling(Game game, JsonValue entry) {
        List<Ruling.Kind> kinds = Arrays.stream(Ruling.Kind.values())
                .filter(kind -> kind.game() == game)
                .toList();
        Optional<Ruling.Kind> found = kinds.stream()
                .filter(kind -> entry.peek(kind.keyword()).isPresent())
                .findFirst();
        if (found.isEmpty()) {
            entry.error("an override is an object with one of the keys "
                    + kinds.stream().map(Ruling.Kind::keyword).collect(Collectors.joining(", ")));
            return Optional.empty();
        }
        Ruling.Kind kind = found.get();
        List<String> keys = new ArrayList<>(List.of(kind.keyword()));
        keys.addAll(kind.keys());
        keys.add("reason");
        JsonObject object = entry.object(Shape.closed("this override", keys.toArray(String[]::new)));
        Map<String, List<Word>> fields = new HashMap<>();
        for (String key : keys) {
            JsonValue field = object.require(key);
            List<JsonValue> values = key.equals(LIST_KEY) ? field.oneOrList() : List.of(field);
            if (field.isList() && values.isEmpty()) {
                field.error(field.subject() + " cannot be empty");
            }
            fields.put(
                    key, values.stream().flatMap(value -> word(value).stream()).toList());
        }
        return Optional.of(new Ruling(kind, fields, entry.location()));
    }

    /** Text, or a number such as a node's, which may be written with or without quotes. */
    private static Optional<Word> word(JsonValue value) {
        boolean number = !value.isText() && !value.isList() && !value.isObject() && !value.isBoolean();
        Optional<String> text = number ? value.integer(0, 999_999).map(String::valueOf) : value.name();
        return text.map(each -> new Word(each.strip(), value.location()));
    }
}
