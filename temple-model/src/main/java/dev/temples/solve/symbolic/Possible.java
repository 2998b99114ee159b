package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * For each zone, a set that holds every state that a play reaches, and others.
 *
 * <p>The exact searches look at nothing outside it, which loses no play from a reachable state. Any larger set would do
 * as well, so this one is made cheap: a pickup that the hero may take for nothing counts as both taken and not from the
 * start, and all is opened without paying. Only at the end must no more have been used than taken. A
 * counter may have any value.
 */
final class Possible {
    private final Encoding encoding;
    private final Diagrams sets;
    private final LogicGraph graph;
    private final ZoneOrder order;
    private final int[] possible;
    /** By rank, the zones whose transitions are still to be followed. */
    private final BitSet changed = new BitSet();

    /** The pickups whose only bit has both values from the start. */
    private final BitSet addsNothing = new BitSet();

    private int @Nullable [] paid;

    Possible(Encoding encoding, ZoneOrder order, int starts) {
        this.encoding = encoding;
        this.order = order;
        sets = encoding.sets;
        graph = encoding.graph;
        possible = new int[encoding.zones.count];
        int seed = starts;
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            int variable = encoding.variables.pickups[i];
            if (variable != NONE
                    && pickup.places.length > 0
                    && pickup.cost == LogicGraph.FREE
                    && !encoding.variables.setsSwitch(pickup)) {
                seed = sets.or(seed, sets.after(seed, sets.variable(variable)));
                addsNothing.set(i, pickup.kept.length + pickup.unlimited.length == 0);
            }
        }
        possible[order.zone(0)] = seed;
        changed.set(0);
    }

    /** The sets before anything is counted. No transition leads out of them. */
    int[] unpaid() {
        // The zone nearest the start goes first, so that each part is complete before it is carried further.
        while (!changed.isEmpty()) {
            int zone = order.zone(changed.nextSetBit(0));
            int before = possible[zone];
            sets.spend(1 + encoding.leaving.get(zone).size());
            for (Transition transition : encoding.leaving.get(zone)) {
                if (transition.action.kind() == Action.Kind.TAKE && addsNothing.get(transition.action.index())) {
                    continue;
                }
                int arriving = transition.after(sets, sets.and(possible[zone], transition.guardIfFree));
                int larger = sets.or(possible[transition.to], arriving);
                if (larger != possible[transition.to]) {
                    possible[transition.to] = larger;
                    changed.set(order.rank(transition.to));
                }
            }
            changed.set(order.rank(zone), possible[zone] != before);
        }
        return possible;
    }

    int[] paid() {
        if (paid == null) {
            paid = withinMeans(unpaid().clone());
        }
        return paid;
    }

    private int[] withinMeans(int[] states) {
        int paidFor = Diagrams.TRUE;
        for (int item = 0; item < graph.spentItems; item++) {
            paidFor = encoding.variables.reads.spent[item] && !graph.isCounted(item)
                    ? sets.and(paidFor, encoding.formulas.inHand(item, 0))
                    : paidFor;
        }
        for (int zone = 0; zone < states.length; zone++) {
            states[zone] = sets.and(states[zone], paidFor);
        }
        return states;
    }
}
