package dev.temples.compiler.fix;

import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Finds named keys wherever a temple's file can hold the game's own data beside its {@code properties}. */
public final class OwnKeyPlaces {
    /** An object, and those of its members that were named, in the file's order. */
    public record Place(JsonValue object, List<JsonValue> members) {}

    private OwnKeyPlaces() {}

    /** The places, outer ones first. A room's token, a floor's name or a key within the game's data is never among them. */
    public static List<Place> of(JsonValue object, Shape shape, Collection<String> names) {
        List<Place> places = new ArrayList<>();
        if (!object.isObject()) {
            return places;
        }
        List<JsonValue> named = object.members().stream()
                .filter(member -> names.contains(member.key()) && !wasAlwaysTheFormats(member.key(), shape))
                .toList();
        if (!named.isEmpty()) {
            places.add(new Place(object, named));
        }
        for (Shape.Inner inner : shape.inner()) {
            JsonValue held = object.peek(inner.key());
            for (JsonValue part : inner.many() ? held.parts() : List.of(held)) {
                places.addAll(of(part, inner.shape(), names));
            }
        }
        return places;
    }

    private static boolean wasAlwaysTheFormats(String key, Shape shape) {
        boolean isLater = Shape.MECHANICS.contains(key) || key.equals(JsonObject.OWN_KEYS);
        return key.equals("$schema") || (shape.keys().contains(key) && !isLater);
    }
}
