package dev.temples.compiler.json;

import dev.temples.model.GameData;
import dev.temples.model.Keyword;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object or list, parsed or built, in its own order. A reader sees a parsed one through {@link JsonValue}.
 *
 * <p>A value is another {@code JsonTree}, a {@link String}, a {@link Number}, a {@link Boolean}, a {@link Keyword}, a
 * {@link Position}, {@link GameData}, or a {@link List} of values. As text each member takes a line, except in the last
 * two and in a tree that is {@link #oneLine}.
 */
public final class JsonTree {
    private static final int MOST_KEYS_WITHOUT_INDEX = 12;
    static final int[] NOWHERE = {};

    private final @Nullable List<String> keys;
    private final List<Object> values;
    /** Lines and columns, packed so that a grid of millions of cells costs no object for each. */
    private final int[] places;

    private @Nullable Map<String, Integer> index;
    private boolean oneLine;

    JsonTree(@Nullable List<String> keys, List<Object> values, int[] places) {
        this.keys = keys;
        this.values = values;
        this.places = places;
    }

    /** An empty object. */
    public static JsonTree object() {
        return new JsonTree(new ArrayList<>(), new ArrayList<>(), NOWHERE);
    }

    /** An empty list. */
    public static JsonTree list() {
        return new JsonTree(null, new ArrayList<>(), NOWHERE);
    }

    /** A list with an entry for each of these. */
    public static <T> JsonTree list(List<T> all, Function<T, Object> entry) {
        JsonTree list = list();
        for (T one : all) {
            list.add(entry.apply(one));
        }
        return list;
    }

    /** As files spell a list that may be its one entry. */
    public static Object oneOrList(List<?> values) {
        return values.size() == 1 ? values.get(0) : values;
    }

    /** A copy of a file's object to change. The objects in it are trees, its lists are {@link List}s, and its nulls go. */
    public static JsonTree copyOf(JsonValue object) {
        JsonTree copy = object();
        for (JsonValue member : object.members()) {
            copy.put(member.key(), copyOfValue(member));
        }
        return copy;
    }

    private static Object copyOfValue(JsonValue value) {
        if (!value.isList()) {
            return value.isObject() ? copyOf(value) : value.data();
        }
        return value.listWithGaps().stream().map(JsonTree::copyOfValue).toList();
    }

    /** The text as a JSON string. */
    public static String quote(String text) {
        return inline(text);
    }

    /** Any value as JSON on one line. */
    public static String inline(Object value) {
        return JsonWriter.text(value, true);
    }

    /** Keeps this, with all that is in it, on one line. */
    public JsonTree oneLine() {
        oneLine = true;
        return this;
    }

    /** Sets a member of an object; a new one goes last. An {@link Optional} sets its value, or nothing. */
    public JsonTree put(String key, Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.isPresent() ? put(key, optional.get()) : this;
        }
        int at = indexOf(key);
        if (at >= 0) {
            values.set(at, value);
            return this;
        }
        if (index != null) {
            index.put(key, values.size());
        }
        Objects.requireNonNull(keys).add(key);
        return add(value);
    }

    /** Sets a member of an object if the condition holds. */
    public JsonTree putIf(boolean condition, String key, Object value) {
        return condition ? put(key, value) : this;
    }

    /** Adds an entry to a list. */
    public JsonTree add(Object value) {
        values.add(value);
        return this;
    }

    /** Takes these members out of an object, where it has them. */
    public void remove(String... unwanted) {
        for (String key : unwanted) {
            int at = indexOf(key);
            if (at >= 0) {
                Objects.requireNonNull(keys).remove(at);
                values.remove(at);
                index = null;
            }
        }
    }

    /** Whether it holds nothing. */
    public boolean isEmpty() {
        return values.isEmpty();
    }

    /** An object's keys. */
    public List<String> keys() {
        return keys == null ? List.of() : Collections.unmodifiableList(keys);
    }

    /** Whether an object has this member. */
    public boolean has(String key) {
        return indexOf(key) >= 0;
    }

    /** A member's value. */
    public Optional<Object> get(String key) {
        int at = indexOf(key);
        return at < 0 ? Optional.empty() : Optional.of(values.get(at));
    }

    /** A member's value, if it is text. */
    public Optional<String> text(String key) {
        return get(key).orElse(null) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** A copy of the {@link List} under this key; empty if there is none. */
    public List<Object> entries(String key) {
        return get(key).orElse(null) instanceof List<?> list ? new ArrayList<>(list) : new ArrayList<>();
    }

    /** The object under this key. If there is none, changes to the result are lost. */
    public JsonTree peek(String key) {
        return get(key).orElse(null) instanceof JsonTree tree ? tree : object();
    }

    /** The object under this key, made if need be. */
    public JsonTree open(String key) {
        JsonTree object = peek(key);
        put(key, object);
        return object;
    }

    /** The JSON as a file holds it, with a line feed at the end. */
    public String fileText() {
        return this + "\n";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonTree that && Objects.equals(keys, that.keys) && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** The JSON. */
    @Override
    public String toString() {
        return JsonWriter.text(this, false);
    }

    boolean isObject() {
        return keys != null;
    }

    String key(int at) {
        return Objects.requireNonNull(keys).get(at);
    }

    /** A copy of a parsed object without one of its members. */
    JsonTree without(String key) {
        int at = 4 * indexOf(key);
        JsonTree copy = new JsonTree(new ArrayList<>(keys()), new ArrayList<>(values), places.clone());
        System.arraycopy(places, at + 4, copy.places, at, places.length - at - 4);
        copy.remove(key);
        return copy;
    }

    boolean isOneLine() {
        return oneLine;
    }

    List<Object> values() {
        return values;
    }

    /** The line and column of each value of a parsed tree, in an object followed by those of its key. */
    int[] places() {
        return places;
    }

    int indexOf(String key) {
        if (keys == null || keys.size() <= MOST_KEYS_WITHOUT_INDEX) {
            return keys == null ? -1 : keys.indexOf(key);
        }
        if (index == null) {
            index = new HashMap<>();
            for (int i = 0; i < keys.size(); i++) {
                index.put(keys.get(i), i);
            }
        }
        return index.getOrDefault(key, -1);
    }
}
