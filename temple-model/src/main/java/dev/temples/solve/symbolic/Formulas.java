package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;
import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Requirements and costs as diagrams. */
final class Formulas {
    private final LogicGraph graph;
    private final Variables variables;
    private final Diagrams sets;
    private final int[] canPay;
    /** The answers of {@link #has} for counted items, which many doors may ask alike. */
    private final Map<Long, Integer> counted = new HashMap<>();

    Formulas(LogicGraph graph, Variables variables, Diagrams sets) {
        this.graph = graph;
        this.variables = variables;
        this.sets = sets;
        canPay = new int[graph.spentItems];
        Arrays.fill(canPay, NONE);
    }

    int holds(Requirement needs) {
        if (needs.kind == Requirement.Kind.ITEM) {
            return has(needs.subject, needs.count);
        }
        if (needs.kind == Requirement.Kind.SWITCH) {
            int set = FALSE;
            for (int state = 0; state < graph.switches[needs.subject]; state++) {
                set = (needs.states >>> state & 1) != 0 ? sets.or(set, switchIs(needs.subject, state)) : set;
            }
            return set;
        }
        int[] atLeast = new int[needs.count + 1];
        atLeast[0] = TRUE;
        for (int part = 0; part < needs.parts.length; part++) {
            int holds = holds(needs.parts[part]);
            // Only counts that the parts so far can reach, and from which the others can reach the whole.
            int most = Math.min(needs.count, part + 1);
            int least = Math.max(1, needs.count - (needs.parts.length - 1 - part));
            sets.spend(most - least + 1);
            for (int count = most; count >= least; count--) {
                atLeast[count] = sets.or(atLeast[count], sets.and(holds, atLeast[count - 1]));
            }
        }
        return atLeast[needs.count];
    }

    /** A conjunction of literals, which is empty for a switch that nothing reads. */
    int switchIs(int index, int state) {
        int set = TRUE;
        for (int bit = variables.width(index) - 1; variables.switches[index] != NONE && bit >= 0; bit--) {
            boolean isSet = (state >> bit & 1) != 0;
            set = sets.node(variables.switches[index] + bit, isSet ? FALSE : set, isSet ? set : FALSE);
        }
        return set;
    }

    int canPay(int item) {
        if (item == LogicGraph.FREE) {
            return TRUE;
        }
        if (canPay[item] == NONE) {
            canPay[item] = inHand(item, 1);
        }
        return canPay[item];
    }

    /** The states in which what was taken of a spent item exceeds what was used by this much. */
    int inHand(int item, int amount) {
        int[] weights = new int[variables.count()];
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            if (variables.pickups[i] != NONE) {
                weights[variables.pickups[i]] = occurrences(pickup.spent, item) - (pickup.cost == item ? 1 : 0);
            }
        }
        for (int i = 0; i < graph.locks.length; i++) {
            weights[variables.locks[i]] = graph.locks[i].cost == item ? -1 : 0;
        }
        int enough = sumAtLeast(weights, amount);
        return variables.unlimited[item] == NONE ? enough : sets.or(enough, sets.variable(variables.unlimited[item]));
    }

    private int has(int item, int count) {
        if (variables.reads.kept[item] == 1) {
            return variables.kept[item] == NONE ? FALSE : sets.variable(variables.kept[item]);
        }
        long question = (long) count * graph.keptItems + item;
        Integer known = counted.get(question);
        if (known != null) {
            return known;
        }
        int[] weights = new int[variables.count()];
        for (int i = 0; i < graph.pickups.length; i++) {
            if (variables.pickups[i] != NONE) {
                weights[variables.pickups[i]] = occurrences(graph.pickups[i].kept, item);
            }
        }
        sets.spend(graph.pickups.length);
        int set = sumAtLeast(weights, count);
        counted.put(question, set);
        return set;
    }

    /** Works upwards from the last variable, with a diagram for each sum that the later ones could still decide. */
    private int sumAtLeast(int[] weights, int amount) {
        int least = 0;
        int[] reaches = {TRUE};
        for (int variable = weights.length - 1; variable >= 0; variable--) {
            int weight = weights[variable];
            if (weight != 0) {
                int lower = least + Math.min(0, weight);
                int[] wider = new int[reaches.length + Math.abs(weight)];
                for (int i = 0; i < wider.length; i++) {
                    int sum = lower + i;
                    wider[i] = sets.node(variable, at(reaches, sum - least), at(reaches, sum - weight - least));
                }
                sets.spend(wider.length);
                least = lower;
                reaches = wider;
            }
        }
        return amount - (long) least >= reaches.length ? FALSE : at(reaches, amount - least);
    }

    private static int at(int[] reaches, int index) {
        return index < 0 ? TRUE : index < reaches.length ? reaches[index] : FALSE;
    }

    private static int occurrences(int[] items, int item) {
        int count = 0;
        for (int candidate : items) {
            count += candidate == item ? 1 : 0;
        }
        return count;
    }
}
