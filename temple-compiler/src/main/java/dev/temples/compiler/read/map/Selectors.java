package dev.temples.compiler.read.map;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a rule that says which things it fits. An empty set of choices stands for a selector that is left out. */
final class Selectors {
    static final List<String> KEYS = List.of("layer", "class", "name", "value", "tileset", "where");

    final Set<String> layers;
    final Set<String> classes;
    final Set<String> names;
    /** The members of {@code where}; an absent one asks for an unset field. */
    final List<JsonValue> where;

    private final Set<Integer> values = new HashSet<>();
    private final Set<String> tilesets;

    Selectors(JsonValue rule) {
        layers = texts(rule.peek("layer"));
        classes = texts(rule.peek("class"));
        names = texts(rule.peek("name"));
        tilesets = texts(rule.peek("tileset"));
        for (JsonValue choice : choices(rule.peek("value"))) {
            choice.integer(0, Integer.MAX_VALUE).ifPresent(values::add);
        }
        where = rule.peek("where").membersWithNulls();
    }

    private static Set<String> texts(JsonValue selector) {
        Set<String> texts = new HashSet<>();
        for (JsonValue choice : choices(selector)) {
            choice.text().ifPresent(texts::add);
        }
        return texts;
    }

    private static List<JsonValue> choices(JsonValue selector) {
        if (selector.isList() && selector.listWithGaps().isEmpty()) {
            selector.error(selector.subject() + " lists no choice; name one, or leave the key out to fit any");
        }
        return selector.oneOrList();
    }

    boolean fit(Traits thing) {
        if (!allows(classes, thing.className()) || !allows(names, thing.name()) || !fit(thing.layer())) {
            return false;
        }
        if (!values.isEmpty() || !tilesets.isEmpty()) {
            TileKind tile = thing.tile().orElse(null);
            if (tile == null || !allows(values, tile.value()) || !allows(tilesets, tile.tileset())) {
                return false;
            }
        }
        for (JsonValue wanted : where) {
            if (!isEqual(wanted, thing.fields().get(wanted.key()))) {
                return false;
            }
        }
        return true;
    }

    boolean namesValueZero() {
        return values.contains(0) && tilesets.isEmpty() && classes.isEmpty();
    }

    /** Such as {@code Cellar/Walls}, for a layer in a group. */
    static String path(Layer layer) {
        return String.join("/", layer.groups()) + "/" + layer.name();
    }

    boolean fit(Layer layer) {
        return allows(layers, layer.name()) || (!layer.groups().isEmpty() && layers.contains(path(layer)));
    }

    private static <T> boolean allows(Set<T> choices, T value) {
        return choices.isEmpty() || choices.contains(value);
    }

    /** Plain values are compared as text, since a Tiled property that was given no type holds {@code true} as text. */
    private static boolean isEqual(JsonValue wanted, @Nullable FieldValue field) {
        if (field == null || !wanted.isPresent()) {
            return field == null && isUnset(wanted);
        }
        if (field instanceof FieldValue.Items list) {
            List<JsonValue> entries = wanted.isList() ? wanted.listWithGaps() : List.of(wanted);
            boolean equal = entries.size() == list.items().size();
            for (int i = 0; equal && i < entries.size(); i++) {
                equal = isEqual(entries.get(i), list.items().get(i));
            }
            return equal;
        }
        if (wanted.isList()) {
            for (JsonValue choice : wanted.listWithGaps()) {
                if (isEqual(choice, field)) {
                    return true;
                }
            }
            return false;
        }
        if (field instanceof FieldValue.Members object) {
            return wanted.isObject() && hasMembers(wanted, object.members());
        }
        return !wanted.isObject() && FieldFiller.plainText(wanted.data()).equals(FieldFiller.plainText(field));
    }

    private static boolean isUnset(JsonValue wanted) {
        if (!wanted.isList()) {
            return !wanted.isPresent() || wanted.data().equals("");
        }
        for (JsonValue choice : wanted.listWithGaps()) {
            if (isUnset(choice)) {
                return true;
            }
        }
        return wanted.listWithGaps().isEmpty();
    }

    private static boolean hasMembers(JsonValue wanted, Map<String, FieldValue> members) {
        for (JsonValue member : wanted.membersWithNulls()) {
            if (!isEqual(member, members.get(member.key()))) {
                return false;
            }
        }
        return true;
    }
}
