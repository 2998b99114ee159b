package dev.temples.compiler.names;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts an author's text into the words of an identifier. */
final class Words {
    /** Keeps a name well inside what file systems and class files allow. */
    private static final int MOST_CHARACTERS = 100;

    private Words() {}

    /**
     * The words in upper case. They part at anything but a letter, a digit or an apostrophe, and at a camel's hump
     * unless that is the last letter, as in {@code PoD}.
     */
    static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        String plain = withoutAccents(text);
        int kept = 0;
        int previous = ' ';
        for (int i = 0; i < plain.length() && kept < MOST_CHARACTERS; ) {
            int c = plain.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\'' || c == '\u2019') {
                continue;
            }
            boolean inWord = Character.isLetterOrDigit(c) || (isMark(c) && word.length() > 0);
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

    /** Latin letters lose their accents, so that any keyboard can type them. Other scripts need their marks. */
    private static String withoutAccents(String text) {
        if (isAscii(text)) {
            return text;
        }
        StringBuilder plain = new StringBuilder();
        boolean afterAscii = true;
        for (char c : Normalizer.normalize(text, Normalizer.Form.NFKD).toCharArray()) {
            if (!isMark(c)) {
                String letters = inAscii(c);
                afterAscii = isAscii(letters);
                plain.append(Character.isUpperCase(c) && afterAscii ? letters.toUpperCase(Locale.ROOT) : letters);
            } else if (!afterAscii) {
                plain.append(c);
            }
        }
        return Normalizer.normalize(plain, Normalizer.Form.NFC);
    }

    /** Spells the Latin letters that Unicode does not take apart. */
    private static String inAscii(char letter) {
        return switch (Character.toLowerCase(letter)) {
            case 'æ' -> "ae";
            case 'œ' -> "oe";
            case 'ø' -> "o";
            case 'ł' -> "l";
            case 'đ', 'ð' -> "d";
            case 'þ' -> "th";
            case 'ß' -> "ss";
            case 'ı' -> "i";
            default -> String.valueOf(letter);
        };
    }

    private static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}
