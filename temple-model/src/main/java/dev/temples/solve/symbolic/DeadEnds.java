package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import java.util.BitSet;

/**
 * Finds the dead ends of a graph: the states from which no walk leads to a win, or to anything new to take or
 * open. Each is lost. There is only so much to take and open, so every lost state leads to one.
 *
 * <p>That is far cheaper than finding all that can win, as a walk changes no count. Keys are added up once, at the end.
 * Wasting and refilling are walks too, and what has a counter or a larger price is paid where it is asked for.
 *
 * <p>Excused states are left out. None leads to one that is not, so those of them that can still get what is wanted are
 * found first, by themselves. A move into one of those is as good as a win, and a move into another gains nothing.
 */
final class DeadEnds {
    private final Encoding encoding;
    private final Diagrams sets;
    private final ZoneOrder order;
    /** The excused states that can still get what is wanted. */
    private final Reaching fulfilling;

    private DeadEnds(Encoding encoding, ZoneOrder order, int[] states) {
        this.encoding = encoding;
        this.order = order;
        sets = encoding.sets;
        int[] excused = new int[states.length];
        for (int zone = 0; zone < states.length; zone++) {
            excused[zone] = sets.and(states[zone], encoding.excused[zone]);
        }
        fulfilling = new Reaching(encoding, order, excused, encoding.won);
        fulfilling.complete();
    }

    /** By zone, the dead ends among some states that no transition leads out of. */
    static int[] among(Encoding encoding, ZoneOrder order, int[] states) {
        int[] open = new int[states.length];
        for (int zone = 0; zone < states.length; zone++) {
            open[zone] = encoding.sets.without(states[zone], encoding.excused[zone]);
        }
        return new DeadEnds(encoding, order, states).among(open);
    }

    private int[] among(int[] states) {
        int[] idle = notLeadingTo(gains(LogicGraph.FREE), states);
        int[] deadEnds = idle.clone();
        for (int item = 0; item < encoding.graph.spentItems; item++) {
            if (encoding.variables.reads.spent[item] && !encoding.graph.isCounted(item)) {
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
                if (keyOf(transition.action) == cost) {
                    int allowed = cost == LogicGraph.FREE ? transition.guard : transition.guardIfPaid;
                    gains[zone] = sets.or(gains[zone], sets.and(allowed, gaining(transition)));
                }
            }
        }
        return gains;
    }

    /** The item with no counter of which an action costs one, or else {@link LogicGraph#FREE}. */
    private int keyOf(Action action) {
        LogicGraph graph = encoding.graph;
        int item = LogicGraph.FREE;
        if (action.kind() == Action.Kind.OPEN && graph.locks[action.index()].price == 1) {
            item = graph.locks[action.index()].cost;
        } else if (action.kind() == Action.Kind.TAKE && graph.pickups[action.index()].price == 1) {
            item = graph.pickups[action.index()].cost;
        }
        return item == LogicGraph.FREE || graph.isCounted(item) ? LogicGraph.FREE : item;
    }

    /** The states in which a transition gains something, if they allow it. */
    private int gaining(Transition transition) {
        int gaining = sets.without(TRUE, gainsNothing(transition));
        if (encoding.excused[transition.to] == FALSE) {
            return gaining;
        }
        int closes = transition.beforeIfAllowed(sets, encoding.excused[transition.to]);
        return sets.or(sets.without(gaining, closes), transition.beforeIfAllowed(sets, fulfilling.in(transition.to)));
    }

    private boolean isWalk(Action action) {
        return action.kind() == Action.Kind.TAKE
                ? encoding.graph.pickups[action.index()].refills
                : action.kind() != Action.Kind.OPEN;
    }

    private int gainsNothing(Transition transition) {
        Action action = transition.action;
        if (action.kind() == Action.Kind.OPEN) {
            return FALSE;
        }
        int had = isWalk(action) ? TRUE : encoding.hasHad(action.index());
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
                if (isWalk(transition.action) && left[transition.from] != FALSE) {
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
