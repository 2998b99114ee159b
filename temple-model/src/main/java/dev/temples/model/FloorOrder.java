package dev.temples.model;

import dev.temples.internal.Spaces;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Puts floor names in climbing order. */
final class FloorOrder {
    private static final Pattern STOREY = Pattern.compile("B[0-9]{1,8}|[0-9]{1,8}F");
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
        if (!STOREY.matcher(name).matches()) {
            return NO_STOREY;
        }
        return Integer.parseInt(name.replace("B", "-").replace("F", ""));
    }
}
