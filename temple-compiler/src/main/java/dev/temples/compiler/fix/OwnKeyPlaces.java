package dev.temples.compiler.fix;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Finds named keys wherever a temple's file can hold the game's own data beside its {@code properties}. */
public final class OwnKeyPlaces {
    /** Keys of the format that older files may use for their own data. Every other key of a shape was always the format's. */
    private static final Set<String> LATER_KEYS = Set.of(
            JsonObject.OWN_KEYS,
            "switches",
            "spent",
            "brings",
            "mayBring",
            "restart",
            "passages",
            "sets",
            "onEnter",
            "onTake",
            "automatic");

    /**
     * An object with some of the keys.
     *
     * @param path from the root: keys, and a list's indexes in decimal
     * @param object the object
     * @param members those that were named, in the file's order
     */
    public record Place(List<String> path, JsonValue object, List<JsonValue> members) {}

    private final Collection<String> names;
    private final List<Place> places = new ArrayList<>();

    private OwnKeyPlaces(Collection<String> names) {
        this.names = names;
    }

    /** The places, outer ones first. A room's token, a floor's name or a key within the game's data is never among them. */
    public static List<Place> of(JsonValue root, Shape shape, Collection<String> names) {
        OwnKeyPlaces search = new OwnKeyPlaces(names);
        search.visit(root, List.of(), shape);
        return search.places;
    }

    private void visit(JsonValue object, List<String> path, Shape shape) {
        if (!object.isObject()) {
            return;
        }
        List<JsonValue> named = new ArrayList<>();
        for (JsonValue member : object.members()) {
            String key = member.key();
            boolean isLater = LATER_KEYS.contains(key) || Shape.YIELDING.contains(key);
            boolean isFormats = key.equals("$schema") || (shape.keys().contains(key) && !isLater);
            if (names.contains(key) && !isFormats) {
                named.add(member);
            }
        }
        if (!named.isEmpty()) {
            places.add(new Place(path, object, named));
        }
        for (Shape.Inner inner : shape.inner()) {
            if (inner.many()) {
                each(object, path, inner.key(), inner.shape());
            } else {
                visit(object.peek(inner.key()), longer(path, inner.key()), inner.shape());
            }
        }
    }

    private void each(JsonValue parent, List<String> path, String key, Shape shape) {
        JsonValue all = parent.peek(key);
        List<JsonValue> entries = all.isObject() ? all.members() : all.isList() ? all.listWithGaps() : List.of();
        for (int i = 0; i < entries.size(); i++) {
            JsonValue entry = entries.get(i);
            visit(entry, longer(longer(path, key), all.isObject() ? entry.key() : Integer.toString(i)), shape);
        }
    }

    private static List<String> longer(List<String> path, String step) {
        List<String> longer = new ArrayList<>(path);
        longer.add(step);
        return longer;
    }
}
