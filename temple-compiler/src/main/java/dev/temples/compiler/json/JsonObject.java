package dev.temples.compiler.json;

import dev.temples.compiler.diagnostic.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An object whose keys have been checked against a {@link Shape}. */
public final class JsonObject {
    /** The key, at the top of a file, that declares the game's own keys. */
    public static final String OWN_KEYS = "ownKeys";

    private static final String SCHEMA = "$schema";

    private final JsonValue value;
    private final Shape shape;
    private final List<JsonValue> unknown = new ArrayList<>();

    JsonObject(JsonValue value, Shape shape) {
        this.value = value;
        this.shape = shape;
        if (shape.keys().contains(OWN_KEYS)) {
            for (JsonValue name : get(OWN_KEYS).list()) {
                name.text().ifPresent(value.faults()::declare);
            }
        }
        for (JsonValue member : value.members()) {
            if (!shape.keys().contains(member.key()) && !member.key().equals(SCHEMA)) {
                unknown.add(member);
                if (!Shape.isComment(member.key())) {
                    report(member);
                }
            } else if (isGames(member.key())) {
                unknown.add(member);
                value.faults().shadowed(member);
            }
        }
    }

    private boolean isGames(String key) {
        return shape.yieldingKeys().contains(key) && value.faults().isDeclared(key);
    }

    private void report(JsonValue member) {
        if (shape.others() == Shape.Others.FAULT) {
            member.keyError("unknown key " + member.subject() + " in " + shape.what() + hint(member));
        } else if (shape.others() == Shape.Others.UNCHECKED) {
            value.faults().unknownKey(member, shape.what(), this);
        }
    }

    /** The likely meaning of an unknown key, as the end of a sentence. */
    String hint(JsonValue member) {
        Optional<String> home = shape.home(member.key());
        Optional<String> meant = home.isPresent() ? Optional.empty() : meant(member);
        if (home.isPresent() || meant.isPresent()) {
            return home.isPresent() ? "; " + home.get() : "; did you mean " + Spelling.quote(meant.get()) + "?";
        }
        return shape.keys().contains(Shape.PROPERTIES) ? "" : ", which takes only " + String.join(", ", shape.keys());
    }

    private Optional<String> meant(JsonValue member) {
        String letters = Spelling.letters(member.key());
        List<String> candidates = new ArrayList<>();
        for (String key : shape.keys()) {
            // "Items" beside "items" is the same key twice.
            if (!value.peek(key).isPresent() || Spelling.letters(key).equals(letters)) {
                candidates.add(key);
            }
        }
        return Spelling.nearest(member.key(), candidates);
    }

    /** Whether there really is an object here. */
    public boolean isPresent() {
        return value.isObject();
    }

    /** The object as a value. */
    public JsonValue value() {
        return value;
    }

    /** The object as a value, without the keys of its shape that the file keeps as the game's own. */
    public JsonValue formatsOwn() {
        return value.without(key -> shape.keys().contains(key) && isGames(key));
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
        return isGames(key) ? value.absent(key) : value.peek(key);
    }

    /** A field whose absence is a fault, unless the object is missing too. */
    public JsonValue require(String key) {
        JsonValue field = get(key);
        if (field.isPresent() || !isPresent()) {
            return field;
        }
        for (JsonValue member : unknown) {
            if (!Shape.isComment(member.key()) && meant(member).orElse("").equals(key)) {
                if (shape.others() != Shape.Others.FAULT) {
                    value.faults().withdraw(member, shape.what());
                    member.keyError(shape.what() + " needs " + Spelling.quote(key) + ", and has " + member.subject()
                            + "; did you mean " + Spelling.quote(key) + "?");
                }
                return field;
            }
        }
        value.error(shape.what() + " needs " + Spelling.quote(key));
        return field;
    }

    List<JsonValue> unknown() {
        return unknown;
    }

    /** The unknown keys, then the members of {@code properties}. */
    List<JsonValue> ownData() {
        List<JsonValue> own = new ArrayList<>(unknown);
        if (shape.keys().contains(Shape.PROPERTIES)) {
            own.addAll(value.peek(Shape.PROPERTIES).members());
        }
        return own;
    }
}
