package dev.temples.compiler.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Compares what was typed with what was meant. */
public final class Spelling {
    private static final int LONG_WORD = 6;
    private static final int LONGEST_QUOTE = 60;

    private Spelling() {}

    /** A keyword's clean form: lower case, no spaces around, and {@code -} for {@code _}. */
    public static String keyword(String typed) {
        return typed.replace('\u00A0', ' ').strip().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The word in lower case and plain letters, without separators: {@code lock_on_enter} meets {@code lockOnEnter}. */
    public static String letters(String typed) {
        // Normalizer takes long to load its tables, and leaves ASCII as it is.
        boolean isAscii = typed.getBytes(UTF_8).length == typed.length();
        String plain = isAscii ? typed : Normalizer.normalize(typed, Normalizer.Form.NFKC);
        return keyword(plain).replace("-", "").replace(" ", "");
    }

    /** The one known name that differs at most as {@link #keyword}s do; else the name as typed. */
    public static String match(String typed, Collection<String> known) {
        if (known.contains(typed)) {
            return typed;
        }
        List<String> matches = known.stream()
                .filter(name -> keyword(name).equals(keyword(typed)))
                .toList();
        return matches.size() == 1 ? matches.get(0) : typed;
    }

    /** The known word that this one nearly spells: one edit away, or two from a word of six letters or more. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String letters = letters(typed);
        String lowerCase = keyword(typed);
        String nearest = null;
        int fewest = 3;
        for (String word : known) {
            // Separators are free only within one edit, or "_comment" would nearly spell "content".
            int edits = edits(letters, letters(word));
            edits = edits <= 1 ? edits : edits(lowerCase, keyword(word));
            if (edits < fewest && edits <= (word.length() >= LONG_WORD ? 2 : 1)) {
                nearest = word;
                fewest = edits;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** {@code ; did you mean "sides"?}, or nothing when no known word is near. */
    public static String suggestion(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(word -> "; did you mean " + quote(word) + "?")
                .orElse("");
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour; 3 stands for 3 or more. */
    public static int edits(String a, String b) {
        return edits(a, 0, b, 0, 3);
    }

    private static int edits(String a, int fromA, String b, int fromB, int cap) {
        int i = fromA;
        int j = fromB;
        while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
            i++;
            j++;
        }
        int gap = Math.abs((a.length() - i) - (b.length() - j));
        if (i == a.length() || j == b.length() || gap >= cap) {
            return Math.min(cap, gap);
        }
        int rest = Math.min(
                edits(a, i + 1, b, j + 1, cap - 1),
                Math.min(edits(a, i + 1, b, j, cap - 1), edits(a, i, b, j + 1, cap - 1)));
        if (i + 1 < a.length()
                && j + 1 < b.length()
                && a.charAt(i) == b.charAt(j + 1)
                && a.charAt(i + 1) == b.charAt(j)) {
            rest = Math.min(rest, edits(a, i + 2, b, j + 2, cap - 1));
        }
        return 1 + rest;
    }

    /** A user's text for a message: in quotes, on one line, and cut short if it is long. */
    public static String quote(String text) {
        return JsonTree.quote(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text);
    }
}
