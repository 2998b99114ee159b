package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;
import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import java.util.HashMap;
import java.util.Map;

/** Requirements and costs as diagrams. */
final class Formulas {
    private final LogicGraph graph;
    private final Variables variables;
    private final Diagrams sets;
    /** The answers of {@link #has}, which many doors may ask alike. */
    private final Map<Long, Integer> keptSums = new HashMap<>();
    /** The same for {@link #inHand}. */
    private final Map<Long, Integer> spentSums = new HashMap<>();
    /** The states in which every bit is 0 that makes up a counter, or the sum of a spent item that is tested. */
    private final int noCounts;

    Formulas(LogicGraph graph, Variables variables, Diagrams sets) {
        this.graph = graph;
        this.variables = variables;
        this.sets = sets;
        int none = TRUE;
        for (Counter counter : variables.counters) {
            none = counter == null ? none : sets.without(none, counter.atLeast(sets, 1));
        }
        for (int item = 0; item < graph.spentItems; item++) {
            int[] weights =
                    variables.reads.tested[item] && !graph.isCounted(item) ? spentWeights(item) : LogicGraph.NONE;
            for (int variable = weights.length - 1; variable >= 0; variable--) {
                none = weights[variable] == 0 ? none : sets.without(none, sets.variable(variable));
            }
        }
        noCounts = none;
    }

    int holds(Requirement needs) {
        if (needs.kind == Requirement.Kind.ITEM || needs.kind == Requirement.Kind.SPENT) {
            int enough = needs.kind == Requirement.Kind.ITEM
                    ? has(needs.subject, needs.count)
                    : inHand(needs.subject, needs.count);
            return needs.fewer ? sets.without(TRUE, enough) : enough;
        }
        if (needs.kind == Requirement.Kind.SWITCH) {
            int set = FALSE;
            for (int state = 0; state < graph.switches[needs.subject]; state++) {
                set = needs.accepts(state) ? sets.or(set, switchIs(needs.subject, state)) : set;
            }
            return set;
        }
        int[] parts = new int[needs.parts.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = holds(needs.parts[i]);
        }
        return sets.atLeast(needs.count, parts);
    }

    /** A conjunction of literals, which is empty for a switch that nothing reads. */
    int switchIs(int index, int state) {
        return variables.switches[index] == NONE
                ? TRUE
                : sets.number(variables.switches[index], variables.width(index), state);
    }

    /** The pickup must have a bit. */
    int isTaken(int pickup) {
        return sets.variable(variables.pickups[pickup]);
    }

    /**
     * The states that are in a set with some values of the counters, and of the sums that are tested. {@link Possible}
     * counts on no guard telling whether money was taken or paid.
     */
    int withAnyCounts(int set) {
        return sets.before(sets.after(set, noCounts), noCounts);
    }

    /** The states with this much of a spent item: by its counter, or as what was taken exceeds what was used. */
    int inHand(int item, int amount) {
        if (item == LogicGraph.FREE) {
            return TRUE;
        }
        long question = (long) amount * graph.spentItems + item;
        Integer known = spentSums.get(question);
        if (known != null) {
            return known;
        }
        Counter counter = variables.counters[item];
        int enough = counter != null ? counter.atLeast(sets, amount) : sumAtLeast(spentWeights(item), amount);
        int set =
                variables.unlimited[item] == NONE ? enough : sets.or(enough, sets.variable(variables.unlimited[item]));
        spentSums.put(question, set);
        return set;
    }

    private int[] spentWeights(int item) {
        int[] weights = new int[variables.count()];
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            if (variables.pickups[i] != NONE) {
                weights[variables.pickups[i]] = pickup.spentAmount(item) - (pickup.cost == item ? pickup.price : 0);
            }
        }
        for (int i = 0; i < graph.locks.length; i++) {
            weights[variables.locks[i]] = graph.locks[i].cost == item ? -graph.locks[i].price : 0;
        }
        return weights;
    }

    private int has(int item, int count) {
        if (variables.reads.kept[item] == 1) {
            return variables.kept[item] == NONE ? FALSE : sets.variable(variables.kept[item]);
        }
        long question = (long) count * graph.keptItems + item;
        Integer known = keptSums.get(question);
        if (known != null) {
            return known;
        }
        int[] weights = new int[variables.count()];
        for (int i = 0; i < graph.pickups.length; i++) {
            if (variables.pickups[i] != NONE) {
                weights[variables.pickups[i]] = graph.pickups[i].keptAmount(item);
            }
        }
        sets.spend(graph.pickups.length);
        int set = sumAtLeast(weights, count);
        keptSums.put(question, set);
        return set;
    }

    /**
     * Works upwards from the last variable. It keeps the sums that the later variables can make, in ascending order, each
     * with the diagram for that much or more, but only those that the earlier variables could leave to be made.
     */
    private int sumAtLeast(int[] weights, int amount) {
        long leastLeft = amount;
        long mostLeft = amount;
        for (int weight : weights) {
            leastLeft -= Math.max(0, weight);
            mostLeft -= Math.min(0, weight);
        }
        long[] sums = {0};
        int[] reaches = {TRUE};
        int size = 1;
        for (int variable = weights.length - 1; variable >= 0; variable--) {
            int weight = weights[variable];
            if (weight != 0) {
                leastLeft += Math.max(0, weight);
                mostLeft += Math.min(0, weight);
                sets.spend(size + 1);
                long[] moreSums = new long[2 * size];
                int[] moreReaches = new int[2 * size];
                int more = 0;
                for (int unset = 0, set = 0; unset + set < 2 * size && (more == 0 || moreSums[more - 1] < mostLeft); ) {
                    long without = unset < size ? sums[unset] : Long.MAX_VALUE;
                    long with = set < size ? sums[set] + weight : Long.MAX_VALUE;
                    if (Math.min(without, with) >= leastLeft) {
                        moreSums[more] = Math.min(without, with);
                        moreReaches[more++] = sets.node(
                                variable, unset < size ? reaches[unset] : FALSE, set < size ? reaches[set] : FALSE);
                    }
                    unset += without <= with ? 1 : 0;
                    set += with <= without ? 1 : 0;
                }
                sums = moreSums;
                reaches = moreReaches;
                size = more;
            }
        }
        return size > 0 && sums[0] >= amount ? reaches[0] : FALSE;
    }
}
