package dev.temples.compiler.repair;

import dev.temples.compiler.json.JsonOut;
import dev.temples.compiler.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A JSON object that can be changed. Its members are other such objects, lists and plain values, in the file's order. */
final class JsonCopy {
    private final Map<String, Object> members = new LinkedHashMap<>();

    static JsonCopy of(JsonValue object) {
        JsonCopy copy = new JsonCopy();
        for (JsonValue member : object.members()) {
            copy.members.put(member.key(), member.isObject() ? of(member) : member.data());
        }
        return copy;
    }

    Optional<String> text(String key) {
        return members.get(key) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    List<Object> list(String key) {
        return members.get(key) instanceof List<?> list ? new ArrayList<>(list) : new ArrayList<>();
    }

    boolean has(String key) {
        return members.containsKey(key);
    }

    boolean isTrue(String key) {
        return members.get(key) instanceof Boolean truth && truth;
    }

    /** The object under this key. If there is none, changes to the result are lost. */
    JsonCopy peek(String key) {
        return members.get(key) instanceof JsonCopy object ? object : new JsonCopy();
    }

    /** The object under this key, made if need be. */
    JsonCopy open(String key) {
        JsonCopy object = peek(key);
        members.put(key, object);
        return object;
    }

    JsonCopy set(String key, Object value) {
        members.put(key, value);
        return this;
    }

    void remove(String... keys) {
        for (String key : keys) {
            members.remove(key);
        }
    }

    /** What to do to the other object to get this one, such as {@code set sides.east to "door"}. */
    List<String> changesFrom(JsonCopy before, String path) {
        List<String> changes = new ArrayList<>();
        members.forEach((key, value) -> {
            Object old = before.members.get(key);
            if (value instanceof JsonCopy object && old instanceof JsonCopy oldObject) {
                changes.addAll(object.changesFrom(oldObject, path + key + "."));
            } else if (!value.equals(old)) {
                changes.add("set " + path + key + " to " + json(value));
            }
        });
        before.members.keySet().stream().filter(key -> !has(key)).forEach(key -> changes.add("remove " + path + key));
        return changes;
    }

    private static String json(Object value) {
        return JsonOut.inline(writable(value));
    }

    private static Object writable(Object value) {
        if (!(value instanceof JsonCopy object)) {
            return value;
        }
        JsonOut out = JsonOut.object();
        object.members.forEach((key, member) -> out.put(key, writable(member)));
        return out;
    }

    /** The object as one line of JSON. */
    @Override
    public String toString() {
        return json(this);
    }
}
