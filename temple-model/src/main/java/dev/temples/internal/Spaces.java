package dev.temples.internal;

/** What {@code String.strip} and {@code String.isBlank} do, which Android has only from API 33. */
public final class Spaces {
    private Spaces() {}

    /** The text without the white space at its ends. */
    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Whether the text is empty, or only white space. */
    public static boolean isBlank(String text) {
        return strip(text).isEmpty();
    }
}
