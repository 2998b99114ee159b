package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import java.util.BitSet;

/**
 * For each region, a set that holds every state that a play reaches, and others.
 *
 * <p>The exact searches look at nothing outside it, which loses no play from a reachable state. Any larger set would do
 * as well, so this one is made cheap: a pickup that the hero may take for nothing counts as both taken and not from the
 * start, and all is opened without paying. Only at the end must no more have been used than taken.
 */
final class Possible {
    private Possible() {}

    static int[] states(Encoding encoding, RegionOrder order, int starts) {
        Diagrams sets = encoding.sets;
        LogicGraph graph = encoding.graph;
        int[] possible = new int[encoding.regions.count];
        int seed = starts;
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            int variable = encoding.variables.pickups[i];
            if (variable != NONE
                    && pickup.places.length > 0
                    && pickup.cost == LogicGraph.FREE
                    && !encoding.variables.setsSwitch(pickup)) {
                seed = sets.or(seed, sets.after(seed, sets.variable(variable)));
            }
        }
        possible[order.region(0)] = seed;
        // The region nearest the start goes first, so that each part is complete before it is carried further.
        BitSet changed = new BitSet();
        changed.set(0);
        for (int rank = 0; rank >= 0; rank = changed.nextSetBit(0)) {
            changed.clear(rank);
            int region = order.region(rank);
            for (Transition transition : encoding.leaving.get(region)) {
                int arriving = transition.after(sets, sets.and(possible[region], transition.guardIfFree));
                int larger = sets.or(possible[transition.to], arriving);
                if (larger != possible[transition.to]) {
                    possible[transition.to] = larger;
                    changed.set(order.rank(transition.to));
                }
            }
            sets.spend(1 + encoding.leaving.get(region).size());
        }
        int paidFor = Diagrams.TRUE;
        for (int item = 0; item < graph.spentItems; item++) {
            paidFor = encoding.variables.reads.spent[item]
                    ? sets.and(paidFor, encoding.formulas.inHand(item, 0))
                    : paidFor;
        }
        for (int region = 0; region < possible.length; region++) {
            possible[region] = sets.and(possible[region], paidFor);
        }
        return possible;
    }
}
