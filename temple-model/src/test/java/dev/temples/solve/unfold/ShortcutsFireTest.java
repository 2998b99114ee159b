package dev.temples.solve.unfold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.mechanics.RandomGraphs;
import dev.temples.solve.method.Reads;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The graphs on which unfolding is held to a search of every state must use each of its shortcuts. */
class ShortcutsFireTest {
    private enum Shortcut {
        LATCH,
        CONTROLLED,
        SERVED,
        NO_TEST_AHEAD,
        SPRING
    }

    @Test
    void eachFiresOften() {
        Map<Shortcut, Integer> counts = new EnumMap<>(Shortcut.class);
        for (int seed = 0; seed < 3_000; seed++) {
            fired(RandomGraphs.of(seed)).forEach(shortcut -> counts.merge(shortcut, 1, Integer::sum));
        }
        assertThat(counts)
                .containsOnlyKeys(Shortcut.values())
                .allSatisfy((shortcut, count) ->
                        assertThat(count).as("%s", shortcut).isGreaterThan(15));
    }

    private static Set<Shortcut> fired(LogicGraph graph) {
        Set<Shortcut> fired = EnumSet.noneOf(Shortcut.class);
        Copies copies;
        try {
            copies = new Copies(State.start(graph), Budget.unlimited(), false);
        } catch (Budget.Exhausted doesNotUnfold) {
            return fired;
        }
        boolean[] read = new Reads(graph).switches;
        for (CopiedOffer option : copies.options) {
            int zone = copies.list.get(option.from()).zone;
            for (Effect take : option.takes()) {
                if (take.subject >= graph.pickups.length && read[take.subject - graph.pickups.length]) {
                    fired.add(Shortcut.LATCH);
                } else if (copies.springs.get(take.subject)) {
                    fired.add(Shortcut.SPRING);
                }
            }
            for (Effect chosen : option.chosen()) {
                int other = chosen.state == 0 ? 1 : 0;
                fired.add(
                        copies.relevance.isChosen(zone, chosen.subject, other) ? Shortcut.CONTROLLED : Shortcut.SERVED);
            }
            if (graph.triggers.length == 0
                    && !copies.relevance.mattersIn(zone).equals(copies.relevance.mattersSomewhere())) {
                fired.add(Shortcut.NO_TEST_AHEAD);
            }
        }
        return fired;
    }
}
