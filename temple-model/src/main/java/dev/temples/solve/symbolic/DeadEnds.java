package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import java.util.BitSet;

/**
 * Finds the dead ends of a basic graph: the states from which no walk leads to a win, or to anything new to take or
 * open. Each is lost. There is only so much to take and open, so every lost state leads to one.
 *
 * <p>That is far cheaper than finding all that can win, as a walk changes no count. Keys are added up once, at the end.
 */
final class DeadEnds {
    private final Encoding encoding;
    private final Diagrams sets;
    private final ZoneOrder order;

    private DeadEnds(Encoding encoding, ZoneOrder order) {
        this.encoding = encoding;
        this.order = order;
        sets = encoding.sets;
    }

    /** By zone, the dead ends among some states that no transition leads out of. */
    static int[] among(Encoding encoding, ZoneOrder order, int[] states) {
        return new DeadEnds(encoding, order).among(states);
    }

    private int[] among(int[] states) {
        int[] idle = notLeadingTo(gains(LogicGraph.FREE), states);
        int[] deadEnds = idle.clone();
        for (int item = 0; item < encoding.graph.spentItems; item++) {
            if (encoding.variables.reads.spent[item]) {
                int[] withNoUse = notLeadingTo(gains(item), idle);
                int some = encoding.formulas.inHand(item, 1);
                int paidFor = encoding.formulas.inHand(item, 0);
                for (int zone = 0; zone < deadEnds.length; zone++) {
                    int spends = sets.and(sets.without(deadEnds[zone], withNoUse[zone]), some);
                    deadEnds[zone] = sets.and(sets.without(deadEnds[zone], spends), paidFor);
                }
            }
        }
        return deadEnds;
    }

    /** By zone, the states in which something new can be had for this cost. A win is among what is free. */
    private int[] gains(int cost) {
        int[] gains = cost == LogicGraph.FREE ? encoding.won.clone() : new int[encoding.won.length];
        for (int zone = 0; zone < gains.length; zone++) {
            for (Transition transition : encoding.leaving.get(zone)) {
                if (costOf(transition.action) == cost) {
                    gains[zone] = sets.or(gains[zone], sets.without(transition.guardIfFree, gainsNothing(transition)));
                }
            }
        }
        return gains;
    }

    private int costOf(Action action) {
        if (action.kind() == Action.Kind.OPEN) {
            return encoding.graph.locks[action.index()].cost;
        }
        return action.kind() == Action.Kind.TAKE ? encoding.graph.pickups[action.index()].cost : LogicGraph.FREE;
    }

    private int gainsNothing(Transition transition) {
        Action action = transition.action;
        if (action.kind() == Action.Kind.OPEN) {
            return FALSE;
        }
        int had = action.kind() == Action.Kind.TAKE ? encoding.hasHad(action.index()) : TRUE;
        for (Effect effect : encoding.graph.effectsOf(action)) {
            had = effect.isTake() ? sets.and(had, encoding.hasHad(effect.subject)) : had;
        }
        return had;
    }

    /** Those of some states, which no walk leaves, from which no walk leads to a target. */
    private int[] notLeadingTo(int[] target, int[] states) {
        int[] left = new int[states.length];
        BitSet changed = new BitSet();
        for (int zone = 0; zone < left.length; zone++) {
            left[zone] = sets.without(states[zone], target[zone]);
            if (left[zone] != states[zone]) {
                changed.set(order.rank(zone));
            }
        }
        while (!changed.isEmpty()) {
            int zone = order.zone(changed.length() - 1);
            changed.clear(order.rank(zone));
            int leading = sets.without(states[zone], left[zone]);
            sets.spend(1 + encoding.entering.get(zone).size());
            for (Transition transition : encoding.entering.get(zone)) {
                Action.Kind kind = transition.action.kind();
                if (kind != Action.Kind.TAKE && kind != Action.Kind.OPEN && left[transition.from] != FALSE) {
                    int fewer = sets.without(left[transition.from], transition.before(sets, leading));
                    if (fewer != left[transition.from]) {
                        left[transition.from] = fewer;
                        changed.set(order.rank(transition.from));
                    }
                }
            }
        }
        return left;
    }
}
