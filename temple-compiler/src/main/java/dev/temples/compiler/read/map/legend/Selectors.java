package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.fields.Wildcards;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The part of a rule that says which things it fits. An empty set of choices stands for a selector that is left out. */
public final class Selectors {
    static final List<String> KEYS =
            List.of("level", "layer", "class", "name", "id", "value", "tileset", "hasShapes", "where");

    /** The text of no selectors at all. */
    static final String ANY = "every thing";

    public final Set<String> levels;
    public final Set<String> layers;
    public final Set<String> classes;
    public final Set<String> names;
    public final Set<String> ids = new HashSet<>();
    public final FieldTests where;

    private final List<Predicate<String>> levelPatterns = new ArrayList<>();
    private final Set<Integer> values = new HashSet<>();
    private final Set<String> tilesets;
    private final Optional<Boolean> hasShapes;

    Selectors(JsonValue rule) {
        for (JsonValue member : rule.membersWithNulls()) {
            // Read as left out, it would fit every thing.
            if (!member.isPresent() && KEYS.contains(member.key())) {
                member.keyError(member.subject() + " cannot be null; leave the key out to fit any, or write \"\" to fit"
                        + " only things that have none");
            }
        }
        levels = texts(rule.peek("level"));
        for (String level : levels) {
            if (level.contains("*")) {
                levelPatterns.add(Wildcards.matcher(level));
            }
        }
        layers = texts(rule.peek("layer"));
        classes = texts(rule.peek("class"));
        names = texts(rule.peek("name"));
        tilesets = texts(rule.peek("tileset"));
        for (JsonValue choice : choices(rule.peek("id"))) {
            (choice.isText() ? choice.text() : choice.integer(0, Integer.MAX_VALUE))
                    .ifPresent(id -> ids.add(id.toString()));
        }
        for (JsonValue choice : choices(rule.peek("value"))) {
            choice.integer(0, Integer.MAX_VALUE).ifPresent(values::add);
        }
        hasShapes = rule.peek("hasShapes").bool();
        where = new FieldTests(rule.peek("where"));
    }

    private static Set<String> texts(JsonValue selector) {
        Set<String> texts = new HashSet<>();
        for (JsonValue choice : choices(selector)) {
            choice.text().ifPresent(texts::add);
        }
        return texts;
    }

    private static List<JsonValue> choices(JsonValue selector) {
        if (selector.isEmptyList()) {
            selector.error(selector.subject() + " lists no choice; name one, or leave the key out to fit any");
        }
        return selector.oneOrList();
    }

    /** Such as {@code "class": "Door"}. */
    public static String text(JsonValue rule) {
        List<String> parts = new ArrayList<>();
        for (String key : KEYS) {
            if (rule.peek(key).isPresent()) {
                parts.add('"' + key + "\": " + FieldFiller.jsonText(rule.peek(key)));
            }
        }
        return parts.isEmpty() ? ANY : String.join(", ", parts);
    }

    public boolean fit(Traits thing) {
        return fitsLevel(thing.levelName()) && fitInAnyLevel(thing);
    }

    public boolean fitInAnyLevel(Traits thing) {
        MapObject object = thing.object();
        TileKind tile = object.tile().orElse(null);
        boolean fitsTile = (thing.isTile() && tile != null)
                ? allows(values, tile.value()) && allows(tilesets, tile.tileset())
                : values.isEmpty() && tilesets.isEmpty();
        return fitsTile
                && allows(classes, object.className())
                && allows(names, object.name())
                && allows(ids, object.id())
                && fit(object.layer())
                && (hasShapes.isEmpty() || hasShapes.get() == (tile != null && tile.hasCollisionShapes()))
                && where.fit(thing);
    }

    public boolean fitsLevel(String name) {
        for (Predicate<String> pattern : levelPatterns) {
            if (pattern.test(name)) {
                return true;
            }
        }
        return allows(levels, name);
    }

    /** Whether it fits only the levels whose names are spelt out in {@link #levels}. */
    public boolean namesItsLevels() {
        return !levels.isEmpty() && levelPatterns.isEmpty();
    }

    public boolean namesValueZero() {
        return values.contains(0) && tilesets.isEmpty() && classes.isEmpty();
    }

    /** Such as {@code Cellar/Walls}, for a layer in a group. */
    public static String path(Layer layer) {
        return String.join("/", layer.groups()) + "/" + layer.name();
    }

    public boolean fit(Layer layer) {
        return allows(layers, layer.name()) || (!layer.groups().isEmpty() && layers.contains(path(layer)));
    }

    private static <T> boolean allows(Set<T> choices, T value) {
        return choices.isEmpty() || choices.contains(value);
    }
}
