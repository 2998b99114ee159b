package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.map.editor.EditorMaps;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules and the {@code things} of a temple file, with those of the files that it includes. */
public final class Legend {
    private static final Shape INCLUDE = Shape.of("an include", "include");
    private static final Shape INCLUDED = Shape.of("an included legend", "legend", "things", JsonObject.OWN_KEYS)
            .misplaced(
                    "in the temple file",
                    "map",
                    "project",
                    "empty",
                    "hero",
                    "engine",
                    "yUp",
                    "each",
                    "switches",
                    "spent",
                    "brings");

    public final List<LegendRule> rules = new ArrayList<>();
    public final List<LegendRule> things = new ArrayList<>();

    public final LegendRule none;

    private final MapFiles files;
    private final Diagnostics problems;
    private final List<JsonValue> writtenThings = new ArrayList<>();
    private final Set<Path> open = new HashSet<>();
    private final Set<Path> included = new HashSet<>();
    private boolean full;

    public Legend(JsonObject top, MapFiles files, Diagnostics problems) {
        this.files = files;
        this.problems = problems;
        none = LegendRule.none(top.get("legend"));
        open.add(top.location().file().normalize());
        add(top.require("legend"), top.get("things"));
        for (JsonValue json : writtenThings) {
            if (hasRoomFor(json)) {
                LegendRule.thing(size(), json).ifPresent(things::add);
            }
        }
    }

    /** The rules, and then the things. */
    public List<LegendRule> all() {
        List<LegendRule> all = new ArrayList<>(rules);
        all.addAll(things);
        return all;
    }

    private int size() {
        return rules.size() + things.size();
    }

    private void add(JsonValue legend, JsonValue moreThings) {
        writtenThings.addAll(moreThings.list());
        for (JsonValue json : legend.list()) {
            if (json.peek("include").isPresent() && !(json.peek("is").isPresent() && problems.isDeclared("include"))) {
                include(json.object(INCLUDE).get("include"));
            } else if (hasRoomFor(json)) {
                LegendRule.read(size(), json).ifPresent(rules::add);
            }
        }
    }

    private boolean hasRoomFor(JsonValue json) {
        if (size() == MapLimit.RULES.max() && !full) {
            full = true;
            json.error(MapLimit.RULES.refusal("this rule"));
        }
        return !full;
    }

    private void include(JsonValue path) {
        Path file = path.name()
                .flatMap(text -> EditorMaps.resolve(new Link(text, path.location()), problems))
                .orElse(null);
        if (file != null && (open.contains(file) || open.size() > MapLimit.NESTING.max())) {
            path.error(PathText.of(file) + " includes itself; delete this entry");
        } else if (file != null && included.add(file)) {
            // A second time, its rules could take nothing and its things would be there twice.
            open.add(file);
            parse(file, path).ifPresent(root -> {
                JsonObject top = root.object(INCLUDED);
                add(top.get("things").isPresent() ? top.get("legend") : top.require("legend"), top.get("things"));
            });
            open.remove(file);
        }
    }

    private Optional<JsonValue> parse(Path file, JsonValue path) {
        try (InputStream in = files.open(file)) {
            return JsonFile.parse(file, in.readNBytes(Limit.FILE_BYTES.max() + 1), problems);
        } catch (IOException e) {
            path.error("the legend " + PathText.of(file) + " cannot be read: " + e.getMessage());
            return Optional.empty();
        }
    }
}
