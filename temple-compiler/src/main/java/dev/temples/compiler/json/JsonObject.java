package dev.temples.compiler.json;

import dev.temples.compiler.diagnostic.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An object whose keys have been checked against a {@link Shape}. */
public final class JsonObject {
    private static final String SCHEMA = "$schema";
    private static final String HINT = " (the game's own data can go under \"properties\")";

    private final JsonValue value;
    private final Shape shape;
    private final List<JsonValue> unknown = new ArrayList<>();
    private final List<String> misspelt = new ArrayList<>();

    JsonObject(JsonValue value, Shape shape) {
        this.value = value;
        this.shape = shape;
        for (JsonValue member : value.members()) {
            if (!shape.keys().contains(member.key()) && !member.key().equals(SCHEMA)) {
                Optional<String> slip = slip(member);
                if (slip.isPresent()) {
                    member.keyError(slip.get() + (shape.isOpen() ? HINT : ""));
                } else {
                    unknown.add(member);
                }
            }
        }
    }

    private Optional<String> slip(JsonValue member) {
        Optional<String> wrongPlace = shape.wrongPlace(member.key());
        if (wrongPlace.isPresent()) {
            return wrongPlace;
        }
        String letters = Spelling.letters(member.key());
        List<String> candidates = new ArrayList<>();
        for (String key : shape.keys()) {
            // "Items" beside "items" is the same key twice, so it is a slip even though "items" is there.
            if (!value.peek(key).isPresent() || Spelling.letters(key).equals(letters)) {
                candidates.add(key);
            }
        }
        Optional<String> meant = Spelling.nearest(member.key(), candidates);
        if (meant.isEmpty() && shape.isOpen()) {
            return shape.suspect(member);
        }
        meant.ifPresent(misspelt::add);
        return Optional.of("unknown key " + member.subject() + " in " + shape.what()
                + (meant.isPresent()
                        ? "; did you mean " + Spelling.quote(meant.get()) + "?"
                        : ", which takes only " + String.join(", ", shape.keys())));
    }

    /** Whether there really is an object here. */
    public boolean isPresent() {
        return value.isObject();
    }

    /** The object as a value. */
    public JsonValue value() {
        return value;
    }

    /** Where the object starts. */
    public Location location() {
        return value.location();
    }

    /** A field, which may be absent. */
    public JsonValue get(String key) {
        if (!shape.keys().contains(key)) {
            throw new IllegalArgumentException(key + " is no key of " + shape.what());
        }
        return value.peek(key);
    }

    /** A field whose absence is reported, unless the object is missing too or a slip already names the key. */
    public JsonValue require(String key) {
        JsonValue field = get(key);
        if (!field.isPresent() && isPresent() && !misspelt.contains(key)) {
            value.error(shape.what() + " needs " + Spelling.quote(key));
        }
        return field;
    }

    /** The unknown keys that are no slip, then the members of {@code properties}. */
    List<JsonValue> ownData() {
        List<JsonValue> own = new ArrayList<>(unknown);
        if (shape.isOpen()) {
            own.addAll(value.peek(Shape.PROPERTIES).members());
        }
        return own;
    }
}
