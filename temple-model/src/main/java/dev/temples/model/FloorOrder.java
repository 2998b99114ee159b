package dev.temples.model;

import dev.temples.internal.Spaces;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;

/** Puts floor names in climbing order. */
final class FloorOrder {
    private static final int NO_STOREY = Integer.MIN_VALUE;

    private FloorOrder() {}

    /** By storey if every name tells its own; otherwise as given. */
    static List<String> bottomToTop(List<String> names) {
        TreeMap<Integer, String> byStorey = new TreeMap<>();
        for (String name : names) {
            int storey = storey(Spaces.strip(name).toUpperCase(Locale.ROOT));
            if (storey == NO_STOREY || byStorey.put(storey, name) != null) {
                return names;
            }
        }
        return new ArrayList<>(byStorey.values());
    }

    private static int storey(String name) {
        boolean basement = name.startsWith("B");
        if (name.length() < 2 || name.length() > 9 || !(basement || name.endsWith("F"))) {
            return NO_STOREY;
        }
        String digits = basement ? name.substring(1) : name.substring(0, name.length() - 1);
        for (int i = 0; i < digits.length(); i++) {
            if (digits.charAt(i) < '0' || digits.charAt(i) > '9') {
                return NO_STOREY;
            }
        }
        return basement ? -Integer.parseInt(digits) : Integer.parseInt(digits);
    }
}
