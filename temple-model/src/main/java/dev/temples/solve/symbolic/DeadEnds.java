package dev.temples.solve.symbolic;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.solve.method.Question;
import org.jspecify.annotations.Nullable;

/**
 * Finds the dead ends of a graph: the states from which no walk leads to a win, or to anything new to take or
 * open. Each is lost. There is only so much to take and open, so every lost state leads to one.
 *
 * <p>That is far cheaper than finding all that can win, as a walk changes no count. Keys are added up once, at the end.
 * Wasting and refilling are walks too, and what has a counter or a larger price is paid where it is asked for.
 *
 * <p>Most states can walk home: to where the question starts, with the switches as they were there. A dead end that holds
 * one of those holds the state at home too, so only that is listed. It needs no search backwards. If the graph is basic
 * and no pickup sets a switch, every play can be walked again from home with all that it took and opened. So the state
 * at home reaches exactly the possible states that have taken and opened the same.
 *
 * <p>Excused states are left out. None leads to one that is not, so those of them that can still get what is wanted are
 * found first, by themselves. A move into one of those is as good as a win, and a move into another gains nothing.
 */
final class DeadEnds {
    private final Encoding encoding;
    private final Diagrams sets;

    /** The excused states that can still get what is wanted. */
    private final Reaching fulfilling;

    private final Possible possible;
    /** By zone, the possible states that are not excused. */
    private final int[] open;
    /** The switches at home; {@link Diagrams#FALSE} if plays cannot be walked again, so that no state counts as there. */
    private final int home;

    private final Reaching homewards;
    /** Those that cannot walk home, and that lead to a win or to something free. */
    private @Nullable Reaching gainingFreely;

    DeadEnds(Encoding encoding, Possible possible, Question question) {
        this.encoding = encoding;

        this.possible = possible;
        sets = encoding.sets;
        int[] states = possible.unpaid();
        int[] excused = new int[states.length];
        open = new int[states.length];
        for (int zone = 0; zone < states.length; zone++) {
            excused[zone] = sets.and(states[zone], encoding.excused[zone]);
            open[zone] = sets.without(states[zone], encoding.excused[zone]);
        }
        fulfilling = new Reaching(encoding, excused, encoding.won);
        fulfilling.complete();
        home = homeOf(question);
        int[] target = new int[states.length];
        target[encoding.order.node(0)] = home;
        homewards = Reaching.byWalks(encoding, open, target);
    }

    /** By zone, dead ends among the possible states, of which each lost state leads to one. */
    int[] find() {
        int[] gains = gains(LogicGraph.FREE);
        if (gainingFreely == null) {
            gainingFreely = Reaching.byWalks(encoding, homewards.rest(), gains);
        }
        int[] idle = gainingFreely.rest();
        int start = encoding.order.node(0);
        int[] deadEnds = new int[idle.length];
        for (int zone = 0; zone < idle.length; zone++) {
            idle[zone] = sets.and(idle[zone], possible.inReach());
            deadEnds[zone] = idle[zone];
        }
        int idleAtHome = notLeadingTo(gains, sets.and(sets.and(open[start], home), possible.inReach()));
        deadEnds[start] = sets.or(deadEnds[start], idleAtHome);
        for (int item = 0; item < encoding.graph.spentItems; item++) {
            if (encoding.variables.reads.spent[item] && !encoding.graph.isCounted(item)) {
                int[] uses = gains(item);
                int[] withNoUse = Reaching.byWalks(encoding, idle, uses).rest();
                withNoUse[start] = sets.or(withNoUse[start], notLeadingTo(uses, idleAtHome));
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

    private int homeOf(Question question) {
        boolean walksAgain = question.isBasic();
        for (Pickup pickup : encoding.graph.pickups) {
            walksAgain &= !encoding.variables.reads.setsSwitch(pickup);
        }
        int switches = walksAgain ? TRUE : FALSE;
        for (int i = encoding.graph.switches.length - 1; i >= 0; i--) {
            switches = sets.and(switches, encoding.formulas.switchIs(i, question.start.stateOf(i)));
        }
        return switches;
    }

    /** Those of some states at home from which no walk leads to a target. */
    private int notLeadingTo(int[] target, int atHome) {
        int left = atHome;
        for (int zone = 0; zone < target.length && left != FALSE; zone++) {
            left = sets.without(left, sets.after(sets.and(open[zone], target[zone]), home));
        }
        return left;
    }

    /** By zone, the states in which something new can be had for this cost. A win is among what is free. */
    private int[] gains(int cost) {
        int[] gains = cost == LogicGraph.FREE ? encoding.won.clone() : new int[encoding.won.length];
        for (int zone = 0; zone < gains.length; zone++) {
            for (Transition transition : encoding.leaving.get(zone)) {
                if (keyOf(transition.offer().action()) == cost) {
                    int allowed = cost == LogicGraph.FREE ? transition.guard() : transition.guardIfPaid();
                    gains[zone] = sets.or(gains[zone], sets.and(allowed, gaining(transition)));
                }
            }
        }
        return gains;
    }

    /** The item with no counter of which an action costs one, or else {@link LogicGraph#FREE}. */
    private int keyOf(Action action) {
        LogicGraph graph = encoding.graph;
        int item = graph.priceOf(action) == 1 ? graph.costOf(action) : LogicGraph.FREE;
        return item == LogicGraph.FREE || graph.isCounted(item) ? LogicGraph.FREE : item;
    }

    /** The states in which a transition gains something, if they allow it. */
    private int gaining(Transition transition) {
        int gaining = sets.without(TRUE, gainsNothing(transition));
        if (encoding.excused[transition.to()] == FALSE) {
            return gaining;
        }
        int closes = transition.before(sets, encoding.excused[transition.to()]);
        return sets.or(sets.without(gaining, closes), transition.before(sets, fulfilling.in(transition.to())));
    }

    private int gainsNothing(Transition transition) {
        Action action = transition.offer().action();
        if (action.kind() == Action.Kind.OPEN) {
            return FALSE;
        }
        int had = encoding.isWalk(transition.offer()) ? TRUE : encoding.hasHad(action.index());
        for (Effect effect : encoding.graph.effectsOf(action)) {
            had = effect.isTake() ? sets.and(had, encoding.hasHad(effect.subject)) : had;
        }
        return had;
    }
}
