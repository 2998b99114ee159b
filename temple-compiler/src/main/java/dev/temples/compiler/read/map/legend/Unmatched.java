package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.read.map.editor.ThingKind;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The things that no rule fits, gathered so that each kind is reported once. */
public final class Unmatched {
    private static final int MOST_TOLD_APART = 5;
    private static final int MOST_RULES_SHOWN = 50;

    private static final class Found {
        final ThingKind kind;
        final Location location;
        final String first;
        final Set<String> fields = new TreeSet<>();
        boolean isTile;
        int count;

        Found(ThingKind kind, Location location, String first) {
            this.kind = kind;
            this.location = location;
            this.first = first;
        }

        String rule() {
            return kind.selectors().put("is", LegendRule.UNFILLED) + ",";
        }

        String text() {
            return Wording.count(count, isTile ? "tile" : "object")
                    + (count == 1 ? ": " : ", such as ")
                    + first
                    + (fields.isEmpty() ? "" : " (fields: " + String.join(", ", fields) + ")");
        }
    }

    private final Map<ThingKind, Found> kinds = new LinkedHashMap<>();

    public void add(Traits thing, int count, Supplier<String> subject) {
        MapObject object = thing.object();
        ThingKind kind =
                thing.isTile() ? ThingKind.of(object.layer(), object.tile().orElseThrow()) : ThingKind.of(object);
        Found found = kinds.computeIfAbsent(kind, none -> new Found(kind, object.location(), subject.get()));
        found.count += count;
        found.fields.addAll(object.fields().keySet());
        found.isTile |= thing.isTile();
    }

    public void reportTo(Diagnostics problems) {
        String advice = ", with \"is\" as " + LegendRule.ROLES + ":";
        if (kinds.size() <= MOST_TOLD_APART) {
            for (Found found : kinds.values()) {
                problems.add(Diagnostic.error(found.location, "no rule of the legend fits " + found.text())
                        .plusDetails(List.of("Add this rule" + advice, found.rule())));
            }
            return;
        }
        List<Found> ordered = new ArrayList<>(kinds.values());
        ordered.sort(Comparator.comparingInt(found -> found.kind.breadth()));
        List<String> lines = new ArrayList<>(List.of("Add these rules" + advice));
        for (Found found : ordered.subList(0, Math.min(ordered.size(), MOST_RULES_SHOWN))) {
            lines.add(found.rule() + " // " + found.text());
        }
        if (ordered.size() > MOST_RULES_SHOWN) {
            lines.add("And " + (ordered.size() - MOST_RULES_SHOWN)
                    + " more. One rule may take many kinds: leave a selector" + " out, or give it a list.");
        }
        problems.add(Diagnostic.error(
                        ordered.get(0).location,
                        "no rule of the legend fits " + kinds.size() + " kinds of tiles and objects")
                .plusDetails(lines));
    }
}
