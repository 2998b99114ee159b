package dev.temples.compiler.json;

import dev.temples.compiler.diagnostic.Diagnostics;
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
    private final Diagnostics problems;
    private final List<JsonValue> unknown = new ArrayList<>();

    JsonObject(JsonValue value, Shape shape) {
        this.value = value;
        this.shape = shape;
        problems = value.faults().problems;
        if (shape.keys().contains(OWN_KEYS)) {
            for (JsonValue name : get(OWN_KEYS).list()) {
                name.text().ifPresent(problems::declare);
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
        return shape.yieldingKeys().contains(key) && problems.isDeclared(key);
    }

    private void report(JsonValue member) {
        if (shape.others() == Shape.Others.FAULT) {
            member.keyError("unknown key " + member.subject() + " in " + shape.what() + hint(member));
        } else if (shape.others() == Shape.Others.UNCHECKED) {
            problems.unknownKey(
                    member.key(),
                    shape.what(),
                    member.keyLocation(),
                    () -> "the proof ignores " + member.subject() + " in " + shape.what() + hint(member));
        }
    }

    /** The likely meaning of an unknown key, as the end of a sentence. */
    private String hint(JsonValue member) {
        String otherwise =
                shape.keys().contains(Shape.PROPERTIES) ? "" : ", which takes only " + String.join(", ", shape.keys());
        return shape.home(member.key())
                .or(() -> meant(member).map(key -> "did you mean " + Spelling.quote(key) + "?"))
                .map(hint -> "; " + hint)
                .orElse(otherwise);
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
        JsonValue rest = value;
        for (JsonValue member : isPresent() ? value.membersWithNulls() : List.<JsonValue>of()) {
            rest = shape.keys().contains(member.key()) && isGames(member.key()) ? rest.without(member.key()) : rest;
        }
        return rest;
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
        JsonValue field = isGames(key) ? value.absent(key) : value.peek(key);
        field.isMechanic = field.isPresent() && Shape.MECHANICS.contains(key);
        return field;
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
                    problems.withdrawUnknownKey(member.key(), shape.what(), member.keyLocation());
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
