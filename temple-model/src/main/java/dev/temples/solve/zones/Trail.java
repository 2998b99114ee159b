package dev.temples.solve.zones;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that led somewhere, without the walks between them. Branches of a search share their common start. */
public record Trail(@Nullable Trail before, ZoneStep last) {
    public static List<ZoneStep> steps(@Nullable Trail trail) {
        List<ZoneStep> steps = new ArrayList<>();
        for (Trail link = trail; link != null; link = link.before) {
            steps.add(link.last);
        }
        Collections.reverse(steps);
        return steps;
    }
}
