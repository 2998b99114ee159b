package dev.temples.compiler.read.fields;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Reads the {@code dungeons} of a layout or a legend. */
public final class DungeonsReader {
    private final Declarations declared;
    private final String word;
    private final List<String> floors;
    private final Shape shape;
    private final Map<String, String> owners = new HashMap<>();

    /**
     * For a temple with these floors.
     *
     * @param word what the file calls one: "floor" or "level"
     */
    public DungeonsReader(Declarations declared, String word, List<String> floors) {
        this.declared = declared;
        this.word = word;
        this.floors = floors;
        shape = Shape.of("a dungeon", word + "s", "own", "restartAt", "resets");
    }

    /**
     * The dungeons, in the file's order.
     *
     * @param restartAt gives a dungeon the restart that a value names, or reports why not
     */
    public List<Dungeon> read(JsonValue table, boolean hasRestart, BiFunction<Dungeon, JsonValue, Dungeon> restartAt) {
        List<Dungeon> dungeons = new ArrayList<>();
        List<JsonValue> entries = table.table();
        for (JsonValue entry : Limit.DUNGEONS.refuses(entries, "this dungeon") ? List.<JsonValue>of() : entries) {
            if (Spelling.keyword(entry.key()).isEmpty()) {
                entry.keyError("a dungeon needs a name");
            }
            JsonObject fields = entry.object(shape);
            Dungeon dungeon = Dungeon.of(entry.key(), floors(entry.key(), fields.require(word + "s")))
                    .resetting(declared.switches().allNamed(fields.get("resets")));
            if (fields.get("own").isPresent()) {
                dungeon = dungeon.owning(items(fields.get("own")));
            }
            JsonValue at = fields.get("restartAt");
            if (at.isPresent() && !hasRestart) {
                at.keyError("\"restartAt\" says where a restart leads; add \"restart\": true at the top of the file");
            } else if (at.isPresent()) {
                dungeon = restartAt.apply(dungeon, at);
                if (dungeon.restartAt().isPresent()
                        && !dungeon.floors().contains(dungeon.restartAt().get().floor())) {
                    at.error("\"restartAt\" must be on one of this dungeon's " + word + "s, not on "
                            + Spelling.quote(dungeon.restartAt().get().floor()));
                }
            }
            dungeons.add(dungeon);
        }
        return dungeons;
    }

    private List<Item> items(JsonValue list) {
        List<JsonValue> names = Limit.SPENT.refuses(list, "this item") ? List.of() : list.list();
        return names.stream()
                .flatMap(name -> declared.ownedItem(name).stream())
                .distinct()
                .toList();
    }

    private List<String> floors(String dungeon, JsonValue list) {
        if (list.isEmptyList()) {
            list.error("a dungeon needs one " + word + " or more");
        }
        Set<String> own = new LinkedHashSet<>();
        for (JsonValue entry : list.oneOrList()) {
            for (String floor : entry.text().map(typed -> matches(typed, entry)).orElse(List.of())) {
                String owner = owners.computeIfAbsent(floor, free -> dungeon);
                if (owner.equals(dungeon)) {
                    own.add(floor);
                } else {
                    entry.error("the " + word + " " + Spelling.quote(floor) + " belongs to the dungeon "
                            + Spelling.quote(owner) + " already; keep it in one");
                }
            }
        }
        return new ArrayList<>(own);
    }

    private List<String> matches(String typed, JsonValue entry) {
        String name = Spelling.match(typed, floors);
        List<String> found = floors.contains(name)
                ? List.of(name)
                : floors.stream().filter(Wildcards.matcher(typed)).toList();
        if (found.isEmpty()) {
            entry.error("no " + word + " is named " + Spelling.quote(typed) + Spelling.suggestion(typed, floors));
        }
        return found;
    }
}
