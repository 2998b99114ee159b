package dev.temples.compiler.json;

import dev.temples.model.Keyword;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The words that a field may hold, and what each means. */
public final class Keywords<T> {
    private final Map<String, T> meanings;

    private Keywords(Map<String, T> meanings) {
        this.meanings = meanings;
    }

    /** These constants, each under its {@link Keyword#keyword}. */
    @SafeVarargs
    public static <T extends Keyword> Keywords<T> of(T... constants) {
        Map<String, T> meanings = new LinkedHashMap<>();
        for (T constant : constants) {
            meanings.put(constant.keyword(), constant);
        }
        return new Keywords<>(meanings);
    }

    /** One word, in lower case with hyphens. */
    public static <T> Keywords<T> word(String word, T meaning) {
        return new Keywords<T>(Map.of()).and(word, meaning);
    }

    /** These words and one more. */
    public Keywords<T> and(String word, T meaning) {
        Map<String, T> more = new LinkedHashMap<>(meanings);
        more.put(word, meaning);
        return new Keywords<>(more);
    }

    /** What the text means in any letter case, with spaces around or with {@code _} for {@code -}. */
    public Optional<T> find(String typed) {
        T meaning = meanings.get(typed);
        return Optional.ofNullable(meaning != null ? meaning : meanings.get(Spelling.keyword(typed)));
    }

    /** What each of these values means. One that is no such word is reported and left out. */
    public List<T> in(List<JsonValue> values) {
        List<T> found = new ArrayList<>();
        for (JsonValue value : values) {
            value.keyword(this).ifPresent(found::add);
        }
        return found;
    }

    /** Every word, in order. */
    public List<String> words() {
        return List.copyOf(meanings.keySet());
    }

    @Override
    public String toString() {
        return (meanings.size() == 1 ? "" : "one of ") + String.join(", ", meanings.keySet());
    }
}
