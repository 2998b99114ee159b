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
}
