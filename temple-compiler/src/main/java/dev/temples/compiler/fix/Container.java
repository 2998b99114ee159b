package dev.temples.compiler.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where an object or a list and its entries stand in the text. It holds until the text changes. */
final class Container {
    final int open;
    final int close;
    final boolean isObject;
    final List<EntrySpan> entries = new ArrayList<>();
    private final Map<String, EntrySpan> byKey = new HashMap<>();

    /** The one whose opening bracket is here. */
    Container(Text text, int open) {
        this.open = open;
        isObject = text.at(open) == '{';
        int gap = open + 1;
        int start = text.nextToken(gap);
        while (start < text.length() && text.at(start) != '}' && text.at(start) != ']') {
            int keyEnd = isObject ? text.endOfValue(start) : start;
            int value = isObject ? text.nextToken(text.nextToken(keyEnd) + 1) : start;
            int end = text.endOfValue(value);
            int next = text.nextToken(end);
            String key = isObject ? unquoted(text.slice(start, keyEnd)) : Integer.toString(entries.size());
            EntrySpan entry = new EntrySpan(key, gap, start, value, end, text.at(next) == ',' ? next : -1);
            entries.add(entry);
            byKey.put(key, entry);
            gap = entry.afterComma();
            start = text.nextToken(gap);
        }
        close = start;
    }

    Optional<EntrySpan> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }

    EntrySpan last() {
        return entries.get(entries.size() - 1);
    }

    private static String unquoted(String literal) {
        return literal.indexOf('\\') < 0
                ? literal.substring(1, literal.length() - 1)
                : JsonFile.parse(Path.of(""), literal.getBytes(UTF_8), new Diagnostics())
                        .orElseThrow()
                        .text()
                        .orElseThrow();
    }
}
