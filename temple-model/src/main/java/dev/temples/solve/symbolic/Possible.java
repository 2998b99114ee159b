package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Variables.NONE;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * For each zone, a set that holds every state that a play reaches, and others.
 *
 * <p>The exact searches look at nothing outside it, which loses no play from a reachable state. Any larger set would do
 * as well, so this one is made cheap. A pickup that the hero may take for nothing counts as both taken and not from the
 * start, and a lock that costs something as both open and shut. A counter may have any value, nothing is paid, and no
 * guard here {@linkplain Formulas#withAnyCounts tells what is in hand}. So neither bars anything, and each play can still
 * be followed. Only at the end must no more have been used than taken, and all that is taken or open be where the hero
 * could get to. That is asked with the locks that are open by then, which are all that were open before, and more.
 */
final class Possible {
    private final Encoding encoding;
    private final Diagrams sets;
    private final LogicGraph graph;
    private final BreadthFirst order;
    private final int[] possible;
    /** By rank, the zones whose transitions are still to be followed. */
    private final BitSet changed = new BitSet();

    /** The pickups whose only bit has both values from the start. */
    private final BitSet addsNothing = new BitSet();

    /** The locks that are both open and shut from the start. */
    private final BitSet eitherWay = new BitSet();

    /** The pickups that are both taken and not from the start, and that only the hero's choice takes. */
    private final BitSet onlyByChoice = new BitSet();

    private int gotTo = NONE;
    private int @Nullable [] paid;

    Possible(Encoding encoding, State start, int starts) {
        this.encoding = encoding;
        order = encoding.order;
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
                    && !encoding.variables.reads.setsSwitch(pickup)) {
                seed = sets.or(seed, sets.after(seed, sets.variable(variable)));
                onlyByChoice.set(i, !start.isTaken(i));
                addsNothing.set(i, pickup.kept.length + pickup.unlimited.length == 0);
            }
        }
        for (Effect effect : graph.effects) {
            if (effect.isTake()) {
                onlyByChoice.clear(effect.subject);
            }
        }
        for (int i = 0; i < graph.locks.length; i++) {
            if (graph.locks[i].cost != LogicGraph.FREE && !start.isOpen(i)) {
                seed = sets.or(seed, sets.after(seed, sets.variable(encoding.variables.locks[i])));
                eitherWay.set(i);
            }
        }
        possible[order.node(0)] = seed;
        changed.set(0);
    }

    /** The sets before anything is counted. No transition leads out of them. */
    int[] unpaid() {
        // The zone nearest the start goes first, so that each part is complete before it is carried further.
        while (!changed.isEmpty()) {
            int zone = order.node(changed.nextSetBit(0));
            int before = possible[zone];
            sets.spend(1 + encoding.leaving.get(zone).size());
            for (Transition transition : encoding.leaving.get(zone)) {
                Action action = transition.offer().action();
                if ((action.kind() == Action.Kind.TAKE && addsNothing.get(action.index()))
                        || (action.kind() == Action.Kind.OPEN && eitherWay.get(action.index()))) {
                    continue;
                }
                transition.offer().workOn(sets.budget);
                int arriving = transition.after(sets, sets.and(possible[zone], transition.guardIfFree()));
                int larger = sets.or(possible[transition.to()], arriving);
                if (larger != possible[transition.to()]) {
                    possible[transition.to()] = larger;
                    changed.set(order.rank(transition.to()));
                }
            }
            changed.set(order.rank(zone), possible[zone] != before);
        }
        return possible;
    }

    /** The states whose open locks let some hero get to each of those locks and to each pickup that is gone. */
    int inReach() {
        if (gotTo != NONE) {
            return gotTo;
        }
        BitSet lockBits = new BitSet();
        for (int lock : Graphs.members(eitherWay)) {
            lockBits.set(encoding.variables.locks[lock]);
        }
        int others = Diagrams.TRUE;
        for (int variable = encoding.variables.count() - 1; variable >= 0; variable--) {
            others = lockBits.get(variable) ? others : sets.node(variable, others, Diagrams.FALSE);
        }
        int all = Diagrams.TRUE;
        for (int lock : Graphs.members(eitherWay)) {
            all = sets.and(all, unlessInReach(encoding.variables.locks[lock], graph.locks[lock].places, others));
        }
        for (int pickup : Graphs.members(onlyByChoice)) {
            all = sets.and(
                    all, unlessInReach(encoding.variables.pickups[pickup], graph.pickups[pickup].places, others));
        }
        gotTo = all;
        return all;
    }

    /** The states in which a variable is unset, or one of some places can be reached while it is. */
    private int unlessInReach(int variable, int[] places, int others) {
        int unset = sets.literal(variable, false);
        int set = unset;
        for (int place : places) {
            int there = sets.before(sets.after(unpaid()[encoding.zones.of(place)], others), others);
            set = sets.or(set, sets.before(there, unset));
        }
        return set;
    }

    /** The sets within the hero's means. */
    int[] paid() {
        if (paid != null) {
            return paid;
        }
        int[] states = unpaid().clone();
        int paidFor = inReach();
        for (int item = 0; item < graph.spentItems; item++) {
            if (encoding.variables.reads.spent[item] && !graph.isCounted(item)) {
                paidFor = sets.and(paidFor, encoding.formulas.inHand(item, 0));
            }
        }
        for (int zone = 0; zone < states.length; zone++) {
            states[zone] = sets.and(states[zone], paidFor);
        }
        paid = states;
        return states;
    }
}
