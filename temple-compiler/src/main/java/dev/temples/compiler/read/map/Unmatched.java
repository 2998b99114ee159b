package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.ThingKind;
import dev.temples.internal.Wording;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The things that no rule fits, gathered so that each kind is reported once. */
final class Unmatched {
    private static final class Found {
        final Location location;
        final String first;
        final Set<Integer> tileIds = new HashSet<>();
        final Set<String> fields = new TreeSet<>();
        int count;

        Found(Location location, String first) {
            this.location = location;
            this.first = first;
        }
    }

    private final Map<ThingKind, Found> kinds = new LinkedHashMap<>();

    void add(ThingKind kind, Traits thing, int count, Location location, Supplier<String> subject) {
        Found found = kinds.computeIfAbsent(kind, none -> new Found(location, subject.get()));
        found.count += count;
        found.fields.addAll(thing.fields().keySet());
        thing.tile().ifPresent(tile -> found.tileIds.add(tile.value()));
    }

    void reportTo(Diagnostics problems) {
        int room = Diagnostics.MOST_LISTED;
        for (Map.Entry<ThingKind, Found> kind : kinds.entrySet()) {
            if (room-- == 0) {
                return;
            }
            Found found = kind.getValue();
            String things = Wording.count(found.count, found.tileIds.isEmpty() ? "object" : "tile");
            String fields = found.fields.isEmpty() ? "" : " (fields: " + String.join(", ", found.fields) + ")";
            problems.add(Diagnostic.error(
                            found.location,
                            "no rule of the legend fits " + things + (found.count == 1 ? ": " : ", such as ")
                                    + found.first + fields)
                    .plusDetails(List.of(
                            "Add this rule, with \"is\" as " + LegendRule.ROLES + ":",
                            kind.getKey().selectors(found.tileIds).put("is", LegendRule.UNFILLED) + ",")));
        }
    }
}
