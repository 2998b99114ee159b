package dev.temples.compiler.read;

import dev.temples.compiler.json.Spelling;
import java.util.Collection;

/** Finds the floor that a link names. */
final class FloorNames {
    private FloorNames() {}

    /** The one floor that differs at most in letter case or spaces around; else the name as typed, a dead link. */
    static String match(String typed, Collection<String> floors) {
        if (floors.contains(typed)) {
            return typed;
        }
        String match = typed;
        int matches = 0;
        for (String floor : floors) {
            if (Spelling.keyword(floor).equals(Spelling.keyword(typed))) {
                match = floor;
                matches++;
            }
        }
        return matches == 1 ? match : typed;
    }
}
