package dev.temples.internal;

import java.util.List;

/** The small turns of phrase that findings, repairs, diagnostics and reports share. */
public final class Wording {
    private Wording() {}

    /** Such as {@code 0 rooms}, {@code 1 room} or {@code 3 rooms}. */
    public static String count(int number, String noun) {
        return number + " " + (number == 1 ? noun : plural(noun));
    }

    /** As {@link #count}, but {@code no room} for none. */
    public static String countOrNo(int number, String noun) {
        return number == 0 ? "no " + noun : count(number, noun);
    }

    /** Such as {@code rooms} or {@code switches}. A name that ends like a plural, such as {@code Arrows}, stays. */
    public static String plural(String noun) {
        if (noun.endsWith("ss") || noun.endsWith("ch") || noun.endsWith("sh") || noun.endsWith("x")) {
            return noun + "es";
        }
        return noun.endsWith("s") ? noun : noun + "s";
    }

    /** Such as {@code a key} or {@code an Arrow}. */
    public static String withArticle(String noun) {
        return (!noun.isEmpty() && "aeiouAEIOU".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }

    /** Such as {@code a, b and c}. */
    public static String and(List<String> parts) {
        return joined(parts, ", ", " and ");
    }

    /** Such as {@code a, b or c}. */
    public static String or(List<String> parts) {
        return joined(parts, ", ", " or ");
    }

    /** The parts with one separator between them and another before the last. */
    public static String joined(List<String> parts, String separator, String beforeLast) {
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(separator, parts.subList(0, last)) + beforeLast + parts.get(last);
    }

    /** The text as the start of a sentence. */
    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** The text with a space for each control character, so that a user's name cannot break or colour a log's line. */
    public static String oneLine(String text) {
        char[] line = text.toCharArray();
        for (int i = 0; i < line.length; i++) {
            line[i] = Character.isISOControl(line[i]) ? ' ' : line[i];
        }
        return new String(line);
    }
}
