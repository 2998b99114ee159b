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
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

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

    private UnusedRules(List<MatchedLevel> matched, RuleIndex index) {
        this.index = index;
        for (MatchedLevel level : matched) {
            things.addAll(Traits.allOf(level.level, level.name));
            levels.add(level.name);
        }
        for (Traits thing : things) {
            classes.add(thing.object().className());
            layers.add(thing.object().layer().name());
        }
    }

    static List<Diagnostic> of(
            List<LegendRule> rules, MeaningReader meanings, List<MatchedLevel> matched, EditorMap map) {
        Set<String> unread = new HashSet<>();
        for (EditorMap.Unread layer : map.unread()) {
            unread.add(layer.name());
        }
        List<LegendRule> unused = new ArrayList<>();
        for (LegendRule rule : rules) {
            if (!meanings.wasTaken(rule) && Collections.disjoint(rule.selectors.layers, unread)) {
                unused.add(rule);
            }
        }
        List<Diagnostic> warnings = new ArrayList<>();
        if (unused.isEmpty()) {
            return warnings;
        }
        UnusedRules reasons = new UnusedRules(matched, new RuleIndex(rules));
        for (LegendRule rule : rules) {
            reasons.namedClasses.addAll(meanings.wasTaken(rule) ? rule.selectors.classes : Set.of());
        }
        for (LegendRule rule : unused.subList(0, Math.min(unused.size(), MOST_TOLD))) {
            String message = "the rule for " + Selectors.text(rule.json) + " fits nothing" + reasons.why(rule);
            List<String> more = LegendRule.later(warnings.size() + 1 == MOST_TOLD ? unused.size() - MOST_TOLD : 0);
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
        Optional<String> suggestion = suggestion(rule.selectors.classes, classes, namedClasses)
                .or(() -> suggestion(rule.selectors.layers, layers, Set.of()))
                .or(() -> suggestion(rule.selectors.levels, levels, Set.of()));
        return " in the map" + suggestion.orElse("; correct it or delete it");
    }

    private static Optional<String> suggestion(Set<String> wanted, Set<String> known, Set<String> notMeant) {
        Set<String> candidates = new TreeSet<>(known);
        candidates.removeAll(notMeant);
        return wanted.stream()
                .sorted()
                .filter(name -> !known.contains(name))
                .map(name -> Spelling.suggestion(name, candidates))
                .filter(suggestion -> !suggestion.isEmpty())
                .findFirst();
    }
}
