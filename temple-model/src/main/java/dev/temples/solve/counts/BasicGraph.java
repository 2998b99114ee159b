package dev.temples.solve.counts;

import dev.temples.logic.Action;
import dev.temples.logic.Aims;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reduction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says a question again with only what a basic graph has, if its counts allow that. */
public final class BasicGraph {
    private BasicGraph() {}

    /** The reductions in turn, of which the last gives a basic question; none if they cannot. */
    public static List<Reduction> reductions(Question question, Budget budget) {
        List<Reduction> chain = new ArrayList<>();
        budget.spend(8L * (question.graph.ways.length + question.graph.pickups.length));
        Question now = then(Units.of(question), chain);
        if (now != null
                && now.graph.start.restarts.length > 0
                && (now.wanted != null || now.graph.start.restart == null)) {
            now = then(restartsAsWays(now, budget), chain);
        }
        if (now != null && now.wanted != null) {
            now = then(WantedAsGoal.of(now, now.wanted, budget), chain);
        }
        if (now != null && now.graph.aims.endless) {
            now = then(withEnding(now), chain);
        }
        if (now != null && !now.isBasic()) {
            now = then(negationsAsSwitches(now, budget), chain);
        }
        return now != null && now.isBasic() ? chain : List.of();
    }

    private static @Nullable Question then(@Nullable Rewriting next, List<Reduction> chain) {
        if (next == null) {
            return null;
        }
        chain.add(next);
        return next.smaller();
    }

    /** A restart need only be made from one place of a zone, as the hero can walk there and change nothing. */
    private static Rewriting restartsAsWays(Question question, Budget budget) {
        Rewriting result = new Rewriting(question);
        Zones zones = Zones.of(question.graph);
        for (int i = 0; i < question.graph.start.restarts.length; i++) {
            Restart restart = question.graph.start.restarts[i];
            budget.spend(question.graph.places + 8L * zones.count);
            for (int place : zones.placeInEach(restart.from)) {
                int to = restart.placeAfter(place);
                if (to == place && restart.effects.length > 0) {
                    result.add(new Trigger(new int[] {place}, restart.needs, restart.effects), Action.restart(i));
                } else if (zones.of(to) != zones.of(place) || restart.effects.length > 0) {
                    result.add(new Way(place, to, LogicGraph.NONE, restart.needs, restart.effects), Action.restart(i));
                }
            }
        }
        result.parts.restarts.clear();
        return result.asking(question.wanted);
    }

    /** The hero of an endless game may choose to end it in a goal. That is in reach exactly when a goal is. */
    private static Rewriting withEnding(Question question) {
        Rewriting result = new Rewriting(question);
        int last = result.parts.places++;
        for (Goal goal : question.graph.goals) {
            result.add(new Way(goal.place(), last, LogicGraph.NONE, goal.needs(), Effect.NONE));
        }
        result.parts.goals.clear();
        result.parts.goals.add(new Goal(last, Requirement.ALWAYS));
        result.parts.aims = Aims.WIN;
        return result.asking(null);
    }

    /**
     * The hero has fewer of a kept item exactly when enough of its pickups are left, if those all give the same amount.
     * Each then sets a switch, which one that is optional cannot.
     */
    private static Rewriting negationsAsSwitches(Question question, Budget budget) {
        LogicGraph graph = question.graph;
        Rewriting result = new Rewriting(question);
        BitSet optional = new BitSet();
        for (int pickup : question.optional) {
            optional.set(pickup);
        }
        result.parts.replaceTests(test -> {
            if (!test.fewer) {
                return test;
            }
            budget.spend(graph.pickups.length);
            List<Requirement> left = new ArrayList<>();
            int each = 0;
            for (int pickup = 0; pickup < graph.pickups.length; pickup++) {
                int amount = Math.min(graph.pickups[pickup].keptAmount(test.subject), test.count);
                if (amount > 0) {
                    if (optional.get(pickup) || (each > 0 && amount != each)) {
                        return test;
                    }
                    each = amount;
                    left.add(Requirement.switchIn(result.watch(pickup), 1));
                }
            }
            return each == 0 ? Requirement.ALWAYS : Requirement.atLeast(left.size() - (test.count - 1) / each, left);
        });
        return result.asking(null);
    }
}
