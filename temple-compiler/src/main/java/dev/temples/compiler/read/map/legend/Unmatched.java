package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.ThingKind;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** The things that no rule fits, gathered so that each kind is reported once. */
public final class Unmatched {
    private static final int MOST_TOLD_APART = 5;
    private static final int MOST_RULES_SHOWN = 50;

    private static final class Found {
        final Location location;
        final String first;
        final Set<String> fields = new TreeSet<>();
        boolean isTile;
        int count;

        Found(Location location, String first) {
            this.location = location;
            this.first = first;
        }

        String text() {
            return Wording.count(count, isTile ? "tile" : "object")
                    + (count == 1 ? ": " : ", such as ")
                    + first
                    + (fields.isEmpty() ? "" : " (fields: " + String.join(", ", fields) + ")");
        }
    }

    private final Map<ThingKind, Found> kinds = new LinkedHashMap<>();

    public void add(ThingKind kind, Traits thing, IntSupplier count, Location location, Supplier<String> subject) {
        Found found = kinds.computeIfAbsent(kind, none -> new Found(location, subject.get()));
        found.count += count.getAsInt();
        found.fields.addAll(thing.fields().keySet());
        found.isTile |= thing.tile().isPresent();
    }

    public void reportTo(Diagnostics problems) {
        String advice = ", with \"is\" as " + LegendRule.ROLES + ":";
        if (kinds.size() <= MOST_TOLD_APART) {
            for (Map.Entry<ThingKind, Found> kind : kinds.entrySet()) {
                problems.add(Diagnostic.error(
                                kind.getValue().location,
                                "no rule of the legend fits " + kind.getValue().text())
                        .plusDetails(List.of("Add this rule" + advice, rule(kind.getKey()))));
            }
            return;
        }
        List<Map.Entry<ThingKind, Found>> ordered = new ArrayList<>(kinds.entrySet());
        ordered.sort(Comparator.comparingInt(kind -> kind.getKey().breadth()));
        List<String> lines = new ArrayList<>(List.of("Add these rules" + advice));
        for (Map.Entry<ThingKind, Found> kind : ordered.subList(0, Math.min(ordered.size(), MOST_RULES_SHOWN))) {
            lines.add(rule(kind.getKey()) + " // " + kind.getValue().text());
        }
        if (ordered.size() > MOST_RULES_SHOWN) {
            lines.add("And " + (ordered.size() - MOST_RULES_SHOWN)
                    + " more. One rule may take many kinds: leave a selector" + " out, or give it a list.");
        }
        problems.add(Diagnostic.error(
                        ordered.get(0).getValue().location,
                        "no rule of the legend fits " + kinds.size() + " kinds of tiles and objects")
                .plusDetails(lines));
    }

    private static String rule(ThingKind kind) {
        return kind.selectors().put("is", LegendRule.UNFILLED) + ",";
    }
}
