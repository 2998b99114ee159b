package dev.temples.compiler.read.map;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.RuleIndex;
import dev.temples.compiler.read.map.legend.Selectors;
import dev.temples.compiler.read.map.legend.Traits;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Warns of each rule that no thing took, and says why. */
final class UnusedRules {
    /** Each explanation looks at every thing of the map. */
    private static final int MOST_TOLD = 50;

    private final List<Traits> things = new ArrayList<>();
    private final Set<String> classes = new TreeSet<>();
    private final Set<String> layers = new TreeSet<>();
    private final Set<String> levels = new TreeSet<>();
    /** Those with a working rule of their own, which an unused one did not mean. */
    private final Set<String> namedClasses = new HashSet<>();

    private final RuleIndex index;

    private UnusedRules(List<MatchedLevel> matched, EditorMap map, RuleIndex index) {
        this.index = index;
        for (int i = 0; i < matched.size(); i++) {
            things.addAll(Traits.allOf(map.levels().get(i), matched.get(i).name()));
            levels.add(matched.get(i).name());
        }
        for (Traits thing : things) {
            classes.add(thing.className());
            layers.add(thing.layer().name());
        }
    }

    static List<Diagnostic> of(
            List<LegendRule> rules, Predicate<LegendRule> wasTaken, List<MatchedLevel> matched, EditorMap map) {
        Set<String> unread = new HashSet<>();
        for (EditorMap.Unread layer : map.unread()) {
            unread.add(layer.name());
        }
        List<LegendRule> unused = new ArrayList<>();
        for (LegendRule rule : rules) {
            if (!wasTaken.test(rule) && Collections.disjoint(rule.selectors.layers, unread)) {
                unused.add(rule);
            }
        }
        List<Diagnostic> warnings = new ArrayList<>();
        if (unused.isEmpty()) {
            return warnings;
        }
        UnusedRules reasons = new UnusedRules(matched, map, new RuleIndex(rules));
        for (LegendRule rule : rules) {
            reasons.namedClasses.addAll(wasTaken.test(rule) ? rule.selectors.classes : Set.of());
        }
        for (LegendRule rule : unused.subList(0, Math.min(unused.size(), MOST_TOLD))) {
            String message = "the rule for " + Selectors.text(rule.json) + " fits nothing" + reasons.why(rule);
            List<String> more = warnings.size() + 1 == MOST_TOLD && unused.size() > MOST_TOLD
                    ? List.of("The same goes for " + Wording.count(unused.size() - MOST_TOLD, "later rule") + ".")
                    : List.of();
            warnings.add(Diagnostic.of(new Finding(Rule.UNUSED_RULE, message, List.of()), rule.json.location())
                    .plusDetails(more));
        }
        return warnings;
    }

    private String why(LegendRule rule) {
        for (Traits thing : things) {
            LegendRule earlier = rule.selectors.fit(thing) ? index.firstFitting(thing) : null;
            if (earlier != null) {
                return " that " + earlier.place() + " has not taken first; move it above that rule, or delete it";
            }
        }
        String suggestion = suggestion(rule.selectors.classes, classes, namedClasses)
                .or(() -> suggestion(rule.selectors.layers, layers, Set.of()))
                .or(() -> suggestion(rule.selectors.levels, levels, Set.of()))
                .orElse("; correct it or delete it");
        return " in the map" + suggestion;
    }

    private static Optional<String> suggestion(Set<String> wanted, Set<String> known, Set<String> notMeant) {
        Set<String> candidates = new TreeSet<>(known);
        candidates.removeAll(notMeant);
        for (String name : new TreeSet<>(wanted)) {
            String suggestion = known.contains(name) ? "" : Spelling.suggestion(name, candidates);
            if (!suggestion.isEmpty()) {
                return Optional.of(suggestion);
            }
        }
        return Optional.empty();
    }
}
