package dev.temples.compiler.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts an author's text into the words of an identifier. */
final class IdentifierWords {
    /** Keeps a name well inside what file systems and class files allow. */
    private static final int MOST_CHARACTERS = 100;

    private IdentifierWords() {}

    /**
     * The words in upper case. They part at anything but a letter, a digit or an apostrophe, and at a camel's hump
     * unless that is the last letter, as in {@code PoD}.
     */
    static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        String plain = Accents.removed(text);
        int kept = 0;
        int previous = ' ';
        for (int i = 0; i < plain.length() && kept < MOST_CHARACTERS; ) {
            int c = plain.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\'' || c == '\u2019') {
                continue;
            }
            boolean inWord = Character.isLetterOrDigit(c) || (Accents.isMark(c) && word.length() > 0);
            boolean hump = Character.isLowerCase(previous)
                    && Character.isUpperCase(c)
                    && i < plain.length()
                    && Character.isLetterOrDigit(plain.codePointAt(i));
            if (!inWord || hump) {
                finish(word, words);
            }
            if (inWord) {
                word.appendCodePoint(c);
                kept++;
            }
            previous = c;
        }
        finish(word, words);
        return words;
    }

    private static void finish(StringBuilder word, List<String> words) {
        if (word.length() > 0) {
            words.add(word.toString().toUpperCase(Locale.ROOT));
            word.setLength(0);
        }
    }
}
