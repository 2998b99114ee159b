package dev.temples.compiler.read.map.legend;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a thing's rule without trying the thousands that a generated legend has for other names and levels. */
public final class RuleIndex {
    private final Map<String, List<LegendRule>> byName = new HashMap<>();
    private final Map<String, List<LegendRule>> byLevel = new HashMap<>();
    private final List<LegendRule> others = new ArrayList<>();

    public RuleIndex(List<LegendRule> rules) {
        for (LegendRule rule : rules) {
            Selectors selectors = rule.selectors;
            if (selectors.namesItsLevels()) {
                file(rule, selectors.levels, byLevel);
            } else if (!selectors.names.isEmpty()) {
                file(rule, selectors.names, byName);
            } else {
                others.add(rule);
            }
        }
    }

    private static void file(LegendRule rule, Set<String> keys, Map<String, List<LegendRule>> index) {
        for (String key : keys) {
            index.computeIfAbsent(key, none -> new ArrayList<>()).add(rule);
        }
    }

    @Nullable
    public LegendRule firstFitting(Traits thing) {
        LegendRule first = earlier(null, others, thing);
        first = earlier(first, byName.getOrDefault(thing.name(), List.of()), thing);
        return earlier(first, byLevel.getOrDefault(thing.levelName(), List.of()), thing);
    }

    private static @Nullable LegendRule earlier(@Nullable LegendRule found, List<LegendRule> rules, Traits thing) {
        for (int i = 0; i < rules.size() && (found == null || rules.get(i).index < found.index); i++) {
            if (rules.get(i).selectors.fit(thing)) {
                return rules.get(i);
            }
        }
        return found;
    }
}
