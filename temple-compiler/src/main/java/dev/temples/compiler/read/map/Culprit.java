package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.read.map.legend.LegendRule;
import java.util.List;
import java.util.function.Supplier;

/**
 * A thing that is at fault.
 *
 * @param id the editor's; empty if the rule is all that tells it from others
 */
record Culprit(Location location, Supplier<String> subject, LegendRule rule, String level, String id) {
    /** The lines that name its rule, and say how to give it another. */
    List<String> blame() {
        if (rule.isThing) {
            return List.of();
        }
        String takes = "It takes " + rule.place() + ".";
        return List.of(
                id.isEmpty()
                        ? takes
                        : takes + " A rule of its own, above that one, selects it with \"level\": "
                                + JsonTree.quote(level) + ", \"id\": " + (id.matches("\\d+") ? id : JsonTree.quote(id))
                                + ".");
    }
}
