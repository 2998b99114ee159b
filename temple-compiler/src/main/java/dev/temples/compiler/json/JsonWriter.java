package dev.temples.compiler.json;

import dev.temples.model.GameData;
import dev.temples.model.Keyword;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the values of a {@link JsonTree} into text. */
final class JsonWriter {
    private final StringBuilder out = new StringBuilder();

    private JsonWriter() {}

    static String text(Object value, boolean oneLine) {
        JsonWriter writer = new JsonWriter();
        writer.write(value, 0, oneLine);
        return writer.out.toString();
    }

    private void write(Object value, int depth, boolean oneLine) {
        if (value instanceof JsonTree tree) {
            write(tree.isObject() ? tree.keys() : null, tree.values(), depth, oneLine || tree.isOneLine());
        } else if (value instanceof String || value instanceof Position) {
            quote(value.toString());
        } else if (value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof Keyword keyword) {
            quote(keyword.keyword());
        } else if (value instanceof List<?> entries) {
            write(null, entries, depth, true);
        } else if (value instanceof GameData data) {
            Map<String, Object> members = data.asMap();
            write(new ArrayList<>(members.keySet()), new ArrayList<>(members.values()), depth, true);
        } else if (value instanceof GameData.Gap) {
            out.append("null");
        } else {
            throw new IllegalArgumentException(
                    "JSON cannot hold a " + value.getClass().getName());
        }
    }

    private void write(@Nullable List<String> keys, List<?> values, int depth, boolean oneLine) {
        boolean flat = oneLine || values.isEmpty();
        out.append(keys != null ? '{' : '[');
        for (int i = 0; i < values.size(); i++) {
            out.append(i == 0 ? "" : flat ? ", " : ",");
            if (!flat) {
                out.append('\n').append("  ".repeat(depth + 1));
            }
            if (keys != null) {
                quote(keys.get(i));
                out.append(": ");
            }
            write(values.get(i), depth + 1, flat);
        }
        if (!flat) {
            out.append('\n').append("  ".repeat(depth));
        }
        out.append(keys != null ? '}' : ']');
    }

    private void quote(String text) {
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
        out.append('"');
    }

    /** Half a surrogate pair, for which UTF-8 has no bytes, or a mark of no width, which a message must show. */
    private static boolean isUnseen(int c) {
        int type = Character.getType(c);
        return type == Character.SURROGATE || (type == Character.FORMAT && Character.isBmpCodePoint(c));
    }
}
