package dev.temples.compiler.diagnostic;

/** The small turns of phrase that messages, repairs and reports share. */
public final class Wording {
    private Wording() {}

    /** Such as {@code 1 room} or {@code 3 rooms}. */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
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
