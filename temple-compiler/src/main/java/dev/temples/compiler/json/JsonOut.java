package dev.temples.compiler.json;

import dev.temples.model.GameData;
import dev.temples.model.Keyword;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An object or a list to be written as JSON, one member a line unless it is {@link #oneLine}.
 *
 * <p>A value is another {@code JsonOut}, a {@link String}, a {@link Number}, a {@link Boolean}, a {@link Keyword}, a
 * {@link Position}, {@link GameData}, or a {@link List} of values. The last two take one line.
 */
public final class JsonOut {
    private final boolean isObject;
    private final List<String> keys = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();
    private boolean oneLine;

    private JsonOut(boolean isObject) {
        this.isObject = isObject;
    }

    /** An empty object. */
    public static JsonOut object() {
        return new JsonOut(true);
    }

    /** An empty list. */
    public static JsonOut list() {
        return new JsonOut(false);
    }

    /** Keeps this, with all that is in it, on one line. */
    public JsonOut oneLine() {
        oneLine = true;
        return this;
    }

    /** Adds a member to an object. An {@link Optional} adds its value, or nothing. */
    public JsonOut put(String key, Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.isPresent() ? put(key, optional.get()) : this;
        }
        keys.add(key);
        return add(value);
    }

    /** Adds a member to an object if the condition holds. */
    public JsonOut putIf(boolean condition, String key, Object value) {
        return condition ? put(key, value) : this;
    }

    /** Adds an entry to a list. */
    public JsonOut add(Object value) {
        values.add(value);
        return this;
    }

    /** Whether nothing was added. */
    public boolean isEmpty() {
        return values.isEmpty();
    }

    /** The JSON as a file holds it, with a line feed at the end. */
    public String fileText() {
        return this + "\n";
    }

    /** The JSON. */
    @Override
    public String toString() {
        StringBuilder out = new StringBuilder();
        write(out, 0, false);
        return out.toString();
    }

    private void write(StringBuilder out, int depth, boolean inLine) {
        boolean flat = inLine || oneLine || isEmpty();
        out.append(isObject ? '{' : '[');
        for (int i = 0; i < values.size(); i++) {
            out.append(i == 0 ? "" : flat ? ", " : ",");
            if (!flat) {
                out.append('\n').append("  ".repeat(depth + 1));
            }
            if (isObject) {
                quote(keys.get(i), out).append(": ");
            }
            write(values.get(i), out, depth + 1, flat);
        }
        if (!flat) {
            out.append('\n').append("  ".repeat(depth));
        }
        out.append(isObject ? '}' : ']');
    }

    private static void write(Object value, StringBuilder out, int depth, boolean inLine) {
        if (value instanceof JsonOut nested) {
            nested.write(out, depth, inLine);
        } else if (value instanceof String || value instanceof Position) {
            quote(value.toString(), out);
        } else if (value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Keyword keyword) {
            quote(keyword.keyword(), out);
        } else if (value instanceof List<?> entries) {
            JsonOut list = list();
            list.values.addAll(entries);
            list.write(out, depth, true);
        } else if (value instanceof GameData data) {
            JsonOut object = object();
            for (Map.Entry<String, Object> entry : data.asMap().entrySet()) {
                object.put(entry.getKey(), entry.getValue());
            }
            object.write(out, depth, true);
        } else if (value instanceof GameData.Gap) {
            out.append("null");
        } else {
            throw new IllegalArgumentException(
                    "JSON cannot hold a " + value.getClass().getName());
        }
    }

    /** The text as a JSON string. */
    public static String quote(String text) {
        return inline(text);
    }

    /** Any value as JSON on one line. */
    public static String inline(Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out, 0, true);
        return out.toString();
    }

    private static StringBuilder quote(String text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '"' || c == '\\') {
                out.append('\\').append((char) c);
            } else if (c == '\n') {
                out.append("\\n");
            } else if (c < ' ' || (c > '~' && isUnseen(c))) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.append('"');
    }

    /** Half a surrogate pair, for which UTF-8 has no bytes, or a mark of no width, which a message must show. */
    private static boolean isUnseen(int c) {
        int type = Character.getType(c);
        return type == Character.SURROGATE || (type == Character.FORMAT && Character.isBmpCodePoint(c));
    }
}
