package dev.temples.solve.counts;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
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

    /** An action, and a place in which it can be made. */
    private record Choice(Action action, int place) {}

    private record Step(
            State state, @Nullable Choice by, @Nullable Step before) {}

    private final Question question;
    private final LogicGraph graph;
    private final Budget budget;
    private final Zones zones;
    private final Walker walker;
    private final List<List<Choice>> choices = new ArrayList<>();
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
        walker = new Walker(graph, zones);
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
        listChoices();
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

    private void listChoices() {
        for (int zone = 0; zone < zones.count; zone++) {
            choices.add(new ArrayList<>());
        }
        for (int place = 0; place < graph.places; place++) {
            add(Action.Kind.TAKE, graph.pickupsAt(place), place);
            add(Action.Kind.OPEN, graph.locksAt(place), place);
            add(Action.Kind.TRIGGER, graph.triggersAt(place), place);
            for (int way : graph.waysFrom(place)) {
                if (!zones.isInside(graph.ways[way])) {
                    add(Action.go(way), place);
                }
            }
        }
        for (int i = 0; i < graph.start.restarts.length; i++) {
            budget.spend(graph.places);
            for (int place : zones.placeInEach(graph.start.restarts[i].from)) {
                add(Action.restart(i), place);
            }
        }
        for (int item = money.nextSetBit(0); item >= 0; item = money.nextSetBit(item + 1)) {
            for (int place : zones.placeInEach(graph.stocks[item].wastedIn)) {
                add(Action.waste(item), place);
            }
        }
    }

    private void add(Action.Kind kind, int[] indices, int place) {
        for (int index : indices) {
            add(new Action(kind, index), place);
        }
    }

    private void add(Action action, int place) {
        choices.get(zones.of(place)).add(new Choice(action, place));
    }

    /** A play that wins, or one that leaves no hope and is not closing; null if it comes to neither. */
    @Nullable
    List<Action> play(State from, boolean losing) {
        toLose = losing;
        List<Action> play = new ArrayList<>();
        State state = from;
        Set<State> visited = new HashSet<>();
        while (!question.isWon(state)) {
            Step next = best(state);
            if (next == null || !visited.add(next.state())) {
                return null;
            }
            add(next, state.place(), play);
            state = next.state();
            if (toLose && use(next) != Use.EARNS && isHopeless(state)) {
                return play;
            }
        }
        return toLose ? null : play;
    }

    private boolean isHopeless(State state) {
        return !(question.wanted != null && state.isClosing()) && Prospects.leaveNoHope(question, state, budget);
    }

    /** Adds the actions that lead to a step. */
    private void add(Step last, int from, List<Action> play) {
        Deque<Choice> made = new ArrayDeque<>();
        for (Step step = last; step != null && step.by() != null; step = step.before()) {
            made.push(step.by());
        }
        int place = from;
        for (Choice choice : made) {
            budget.spend(walker.walk(place, choice.place(), play));
            play.add(choice.action());
            place = graph.placeAfter(choice.place(), choice.action());
        }
    }

    private @Nullable Step best(State from) {
        Step best = null;
        Use bestUse = Use.NONE;
        Set<State> seen = new HashSet<>();
        Deque<Step> waiting = new ArrayDeque<>();
        waiting.add(new Step(from, null, null));
        while (!waiting.isEmpty()) {
            Step step = waiting.remove();
            List<Choice> here = choices.get(zones.of(step.state().place()));
            budget.spend(here.size());
            for (Choice choice : here) {
                State there = step.state().at(choice.place());
                if (!there.allows(choice.action())) {
                    continue;
                }
                budget.spend(STEPS_PER_STATE);
                Step next = new Step(there.after(choice.action()), choice, step);
                Use use = use(next);
                if (toLose ? use == Use.EARNS : use == Use.ENDS || (use == Use.GAINS && !ruins(next))) {
                    return next;
                }
                boolean isLiked = toLose ? use != Use.ENDS : use == Use.EARNS || use == Use.REFILLS;
                if (isLiked && use.compareTo(bestUse) < 0) {
                    best = next;
                    bestUse = use;
                }
                if (use == Use.NONE && isWalk(choice.action()) && !isBarred(next.state()) && seen.add(next.state())) {
                    waiting.add(next);
                }
            }
        }
        return best;
    }

    private boolean isBarred(State state) {
        return question.wanted != null && question.wanted.beforeClosing && state.isClosing();
    }

    private static boolean isWalk(Action action) {
        return action.kind() == Action.Kind.GO
                || action.kind() == Action.Kind.TRIGGER
                || action.kind() == Action.Kind.RESTART;
    }

    /** Whether a step pays money that the hero cannot spare. */
    private boolean ruins(Step step) {
        return change(step) < 0 && Prospects.leaveNoHope(question, step.state(), budget);
    }

    private Use use(Step step) {
        State after = step.state();
        Choice by = step.by();
        if (by == null || step.before() == null || question.isWon(after)) {
            return Use.ENDS;
        }
        if (after.isOver() || isBarred(after)) {
            return Use.NONE;
        }
        Action action = by.action();
        if (action.kind() == Action.Kind.OPEN || (action.kind() == Action.Kind.TAKE && isGain(action.index()))) {
            return Use.GAINS;
        }
        for (Effect effect : graph.effectsOf(action)) {
            if (effect.isTake()
                    && isGain(effect.subject)
                    && !step.before().state().isTaken(effect.subject)) {
                return Use.GAINS;
            }
        }
        if (action.kind() != Action.Kind.TAKE) {
            return change(step) == 0 ? Use.NONE : change(step) < 0 ? Use.SQUANDERS : Use.EARNS;
        }
        Pickup pickup = graph.pickups[action.index()];
        for (int item : pickup.spent) {
            if (money.get(item)
                    && (!pickup.refills
                            || after.spent(item) > step.before().state().spent(item))) {
                return pickup.refills ? Use.REFILLS : Use.EARNS;
            }
        }
        return change(step) < 0 ? Use.SQUANDERS : Use.NONE;
    }

    private boolean isGain(int pickup) {
        return useful.get(pickup) || (!toLose && wanted.get(pickup));
    }

    /** How much more money of all kinds the hero has after a step. */
    private long change(Step step) {
        long change = 0;
        for (int item = money.nextSetBit(0); item >= 0 && step.before() != null; item = money.nextSetBit(item + 1)) {
            change += (long) step.state().spent(item) - step.before().state().spent(item);
        }
        return change;
    }
}
