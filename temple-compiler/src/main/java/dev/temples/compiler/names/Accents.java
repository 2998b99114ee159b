package dev.temples.compiler.names;

import java.text.Normalizer;
import java.util.Locale;

/** Takes the accents off a name, so that any keyboard can type it. */
public final class Accents {
    private Accents() {}

    /** The text with its Latin letters bare. Other scripts need their marks, and keep them. */
    static String removed(String text) {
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

    static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** Such a text has no accents, and loading Unicode's tables for it would slow every build. */
    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}
