package dev.temples.solve.counts;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Offer;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import dev.temples.solve.method.Walker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays with no going back, by always making the nearest of the moves that it likes best. To win, it fetches money only
 * when nothing else is left to do. To lose, it first takes all the money that it can, and then gets rid of it. Money is
 * any item that is counted or asked for in amounts.
 */
final class Shopper {
    /** Looking at a state costs about as much time as this many steps. */
    private static final int STEPS_PER_STATE = 12;

    /** What a move is good for, in the order in which a hero who wants to lose likes them. */
    private enum Use {
        ENDS,
        EARNS,
        SQUANDERS,
        GAINS,
        REFILLS,
        NONE
    }

    /** An offer as it is made after a walk, which ends with the previous one unless that is null. */
    private record Turn(@Nullable Turn previous, State before, Offer offer, State after) {}

    private final Question question;
    private final LogicGraph graph;
    private final Budget budget;
    private final Zones zones;
    private final Walker walker;
    private final List<List<Offer>> offers;
    private final BitSet money = new BitSet();
    /** The pickups that give something other than money that is asked for. */
    private final BitSet useful = new BitSet();

    private final BitSet wanted = new BitSet();
    private boolean toLose;

    Shopper(Question question, Budget budget) {
        this.question = question;
        this.budget = budget;
        graph = question.graph;
        zones = Zones.of(graph);
        walker = new Walker(graph, zones, budget);
        offers = Offer.byZone(graph, zones, budget);
        Reads reads = new Reads(graph);
        Demands[] demands = Demands.of(question.start);
        for (int item = 0; item < graph.spentItems; item++) {
            money.set(item, reads.spent[item] && (graph.isCounted(item) || demands[item].inAmounts));
        }
        for (int i = 0; i < graph.pickups.length; i++) {
            useful.set(i, isUseful(graph.pickups[i], reads));
        }
        for (int pickup : question.wanted == null ? LogicGraph.NONE : question.wanted.pickups) {
            wanted.set(pickup);
        }
    }

    private boolean isUseful(Pickup pickup, Reads reads) {
        boolean useful = pickup.effects.length + pickup.unlimited.length > 0;
        for (int item : pickup.kept) {
            useful |= reads.kept[item] > 0;
        }
        for (int item : pickup.spent) {
            useful |= reads.spent[item] && !money.get(item);
        }
        return useful && !pickup.refills;
    }

    /** A play that wins, or one that leaves no hope and is not closing; null if it comes to neither. */
    @Nullable
    List<Action> play(State from, boolean losing) {
        toLose = losing;
        List<Action> play = new ArrayList<>();
        State state = from;
        Set<State> visited = new HashSet<>();
        while (!question.isWon(state)) {
            Turn next = best(state);
            if (next == null || !visited.add(next.after())) {
                return null;
            }
            state = make(next, state, play);
            if (toLose && use(next) != Use.EARNS && isHopeless(state)) {
                return play;
            }
        }
        return toLose ? null : play;
    }

    private boolean isHopeless(State state) {
        return !(question.wanted != null && state.isClosing()) && Prospects.leaveNoHope(question, state, budget);
    }

    /** Adds the actions that lead up to a turn and its own, and returns the state after them. */
    private State make(Turn last, State from, List<Action> play) {
        Deque<Offer> made = new ArrayDeque<>();
        for (Turn turn = last; turn != null; turn = turn.previous()) {
            made.push(turn.offer());
        }
        State state = from;
        for (Offer offer : made) {
            state = walker.make(state, offer, play);
        }
        return state;
    }

    private @Nullable Turn best(State from) {
        Turn best = null;
        Use bestUse = Use.NONE;
        Set<State> seen = new HashSet<>();
        Deque<Turn> waiting = new ArrayDeque<>();
        Turn last = null;
        do {
            State state = last == null ? from : last.after();
            List<Offer> here = offers.get(zones.of(state.place()));
            budget.spend(here.size());
            for (Offer offer : here) {
                State there = offer.place() == Offer.ANYWHERE ? state : state.at(offer.place());
                if (!there.allows(offer.action())) {
                    continue;
                }
                budget.spend(STEPS_PER_STATE);
                Turn next = new Turn(last, there, offer, there.after(offer.action()));
                Use use = use(next);
                if (toLose ? use == Use.EARNS : use == Use.ENDS || (use == Use.GAINS && !ruins(next))) {
                    return next;
                }
                boolean isLiked = toLose ? use != Use.ENDS : use == Use.EARNS || use == Use.REFILLS;
                if (isLiked && use.compareTo(bestUse) < 0) {
                    best = next;
                    bestUse = use;
                }
                boolean isWalk =
                        !offer.is(Action.Kind.TAKE) && !offer.is(Action.Kind.OPEN) && !offer.is(Action.Kind.WASTE);
                if (use == Use.NONE && isWalk && !isBarred(next.after()) && seen.add(next.after())) {
                    waiting.add(next);
                }
            }
            last = waiting.poll();
        } while (last != null);
        return best;
    }

    private boolean isBarred(State state) {
        return question.wanted != null && question.wanted.beforeClosing && state.isClosing();
    }

    /** Whether a turn pays money that the hero cannot spare. */
    private boolean ruins(Turn turn) {
        return change(turn) < 0 && Prospects.leaveNoHope(question, turn.after(), budget);
    }

    private Use use(Turn turn) {
        State after = turn.after();
        Offer offer = turn.offer();
        if (question.isWon(after)) {
            return Use.ENDS;
        }
        if (after.isOver() || isBarred(after)) {
            return Use.NONE;
        }
        boolean gains = offer.is(Action.Kind.OPEN);
        for (Effect effect : offer.effects()) {
            gains |= effect.isTake() && isGain(effect.subject) && !turn.before().isTaken(effect.subject);
        }
        if (gains) {
            return Use.GAINS;
        }
        if (!offer.is(Action.Kind.TAKE)) {
            return change(turn) == 0 ? Use.NONE : change(turn) < 0 ? Use.SQUANDERS : Use.EARNS;
        }
        Pickup pickup = graph.pickups[offer.index()];
        for (int item : pickup.spent) {
            if (money.get(item)
                    && (!pickup.refills || after.spent(item) > turn.before().spent(item))) {
                return pickup.refills ? Use.REFILLS : Use.EARNS;
            }
        }
        return change(turn) < 0 ? Use.SQUANDERS : Use.NONE;
    }

    private boolean isGain(int pickup) {
        return useful.get(pickup) || (!toLose && wanted.get(pickup));
    }

    /** How much more money of all kinds the hero has after a turn. */
    private long change(Turn turn) {
        long change = 0;
        for (int item = money.nextSetBit(0); item >= 0; item = money.nextSetBit(item + 1)) {
            change += (long) turn.after().spent(item) - turn.before().spent(item);
        }
        return change;
    }
}
