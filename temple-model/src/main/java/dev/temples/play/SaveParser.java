package dev.temples.play;

import dev.temples.internal.Spaces;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses a save's JSON into maps, lists, texts, flags and numbers, since the model may depend on no library. */
final class SaveParser {
    /** Far deeper than any save, and far shallower than any stack. */
    private static final int MOST_DEPTH = 32;

    private final String text;
    private int at;

    private SaveParser(String text) {
        this.text = text;
        at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    static @Nullable Object parse(String text) {
        SaveParser parser = new SaveParser(text);
        Object value = parser.value(0);
        parser.skipSpace();
        if (parser.at < text.length()) {
            throw parser.unexpected();
        }
        return value;
    }

    private @Nullable Object value(int depth) {
        if (depth > MOST_DEPTH) {
            throw SaveException.damaged("it is nested too deeply");
        }
        if (accept("{")) {
            return object(depth);
        }
        if (accept("[")) {
            return list(depth);
        }
        if (accept("\"")) {
            return restOfText();
        }
        if (accept("true")) {
            return true;
        }
        if (accept("false")) {
            return false;
        }
        return accept("null") ? null : number();
    }

    private Map<String, @Nullable Object> object(int depth) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (accept("}")) {
            return fields;
        }
        do {
            expect("\"");
            String name = restOfText();
            if (fields.containsKey(name)) {
                throw SaveException.damaged("it has \"" + name + "\" twice");
            }
            expect(":");
            fields.put(name, value(depth + 1));
        } while (accept(","));
        expect("}");
        return fields;
    }

    private List<@Nullable Object> list(int depth) {
        List<@Nullable Object> values = new ArrayList<>();
        if (accept("]")) {
            return values;
        }
        do {
            values.add(value(depth + 1));
        } while (accept(","));
        expect("]");
        return values;
    }

    private Double number() {
        int start = at;
        while (at < text.length() && "0123456789+-.eE".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        try {
            return Double.valueOf(text.substring(start, at));
        } catch (NumberFormatException notANumber) {
            at = start;
            throw unexpected();
        }
    }

    private String restOfText() {
        StringBuilder value = new StringBuilder();
        for (char c = next(); c != '"'; c = next()) {
            value.append(c == '\\' ? escaped() : c);
        }
        return value.toString();
    }

    private char escaped() {
        int escape = oneOf("u\"\\/bfnrt");
        if (escape > 0) {
            return "\"\\/\b\f\n\r\t".charAt(escape - 1);
        }
        int code = 0;
        for (int i = 0; i < 4; i++) {
            int digit = oneOf("0123456789abcdefABCDEF");
            code = code * 16 + (digit < 16 ? digit : digit - 6);
        }
        return (char) code;
    }

    private int oneOf(String choices) {
        int choice = choices.indexOf(next());
        if (choice < 0) {
            at--;
            throw unexpected();
        }
        return choice;
    }

    private char next() {
        if (at == text.length()) {
            throw unexpected();
        }
        return text.charAt(at++);
    }

    private boolean accept(String word) {
        skipSpace();
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private void expect(String word) {
        if (!accept(word)) {
            throw unexpected();
        }
    }

    private void skipSpace() {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
    }

    private SaveException unexpected() {
        if (at < text.length()) {
            return SaveException.damaged("it is not JSON from character " + (at + 1) + " on");
        }
        return SaveException.damaged(Spaces.isBlank(text) ? "it is empty" : "it is cut off");
    }
}
