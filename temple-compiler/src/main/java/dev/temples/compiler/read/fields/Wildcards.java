package dev.temples.compiler.read.fields;

import java.util.function.Predicate;

/** Names of floors and levels in which {@code *} stands for any text. */
public final class Wildcards {
    private Wildcards() {}

    /** Whether a whole name fits the pattern. Taking each part at its first place is never wrong, and is linear. */
    public static Predicate<String> matcher(String pattern) {
        String[] parts = pattern.split("\\*", -1);
        if (parts.length == 1) {
            return pattern::equals;
        }
        String last = parts[parts.length - 1];
        return name -> {
            int at = name.startsWith(parts[0]) ? parts[0].length() : -1;
            for (int i = 1; i < parts.length - 1 && at >= 0; i++) {
                int found = name.indexOf(parts[i], at);
                at = found < 0 ? -1 : found + parts[i].length();
            }
            return at >= 0 && name.length() - last.length() >= at && name.endsWith(last);
        };
    }
}
