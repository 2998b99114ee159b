package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.read.map.editor.ListsByKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a thing's rule without trying the thousands that a generated legend has for other names and levels. */
public final class RuleIndex {
    private final ListsByKey<String, LegendRule> byName = new ListsByKey<>();
    private final ListsByKey<String, LegendRule> byLevel = new ListsByKey<>();
    private final List<LegendRule> others = new ArrayList<>();

    public RuleIndex(List<LegendRule> rules) {
        for (LegendRule rule : rules) {
            Selectors selectors = rule.selectors;
            if (selectors.namesItsLevels()) {
                selectors.levels.forEach(level -> byLevel.add(level, rule));
            } else if (!selectors.names.isEmpty()) {
                for (String name : selectors.names) {
                    byName.add(name, rule);
                }
            } else {
                others.add(rule);
            }
        }
    }

    @Nullable
    public LegendRule firstFitting(Traits thing) {
        LegendRule first = earlier(null, others, thing);
        first = earlier(first, byName.get(thing.object().name()), thing);
        return earlier(first, byLevel.get(thing.levelName()), thing);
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
