package dev.temples.solve.counts;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Wanted;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * The places and pickups that plays from a state may still get to, and perhaps others. Nothing is ever used up here, and
 * each switch is in all of the states at once that it can be put into.
 */
public final class Prospects {
    public final BitSet places = new BitSet();
    /** With those that are taken already. */
    public final BitSet pickups;

    private final State start;
    private final LogicGraph graph;
    private final boolean beforeClosing;
    private final BitSet finales = new BitSet();
    private final BitSet opened;
    private final long[] states;
    private final long[] kept;
    private final long[] spent;
    /** The places with something that has not been allowed yet. */
    private final BitSet waiting = new BitSet();

    private final Deque<Integer> due = new ArrayDeque<>();
    private boolean gained;

    /** With {@code beforeClosing}, for plays that enter no finale, and no goal that asks for nothing. */
    public Prospects(State start, int[] optional, boolean beforeClosing, Budget budget) {
        this.start = start;
        this.beforeClosing = beforeClosing;
        graph = start.graph;
        pickups = start.taken();
        opened = start.opened();
        states = new long[graph.switches.length];
        kept = new long[graph.keptItems];
        spent = new long[graph.spentItems];
        for (int i = 0; i < states.length; i++) {
            states[i] = 1L << start.stateOf(i);
        }
        for (int item = 0; item < kept.length; item++) {
            kept[item] = start.kept(item);
        }
        for (int item = 0; item < spent.length; item++) {
            spent[item] = start.spent(item);
        }
        for (int finale : graph.aims.finales) {
            finales.set(finale);
        }
        for (int pickup : optional) {
            take(pickup);
        }
        reach(start.place());
        while (!due.isEmpty()) {
            int place = due.remove();
            List<Action> actions = graph.actionsAt(place);
            budget.spend(1L + actions.size() + graph.start.restarts.length);
            for (int i = 0; i < graph.start.restarts.length; i++) {
                if (graph.start.restarts[i].isMadeFrom(place)) {
                    actions.add(Action.restart(i));
                }
            }
            boolean all = true;
            for (Action action : actions) {
                all &= make(action, place);
            }
            waiting.set(place, !all);
            if (due.isEmpty() && gained) {
                gained = false;
                for (int again : Graphs.members(waiting)) {
                    due.add(again);
                }
            }
        }
    }

    /** Whether it is plain that what a question asks for is out of reach from a state. */
    static boolean leaveNoHope(Question question, State from, Budget budget) {
        Wanted wanted = question.wanted;
        Prospects prospects = new Prospects(from, LogicGraph.NONE, wanted != null && wanted.beforeClosing, budget);
        if (wanted != null) {
            for (int pickup : wanted.pickups) {
                if (!prospects.pickups.get(pickup)) {
                    return true;
                }
            }
            return false;
        }
        for (Goal goal : from.graph.goals) {
            if (prospects.places.get(goal.place()) && prospects.mayHold(goal.needs())) {
                return false;
            }
        }
        return true;
    }

    /** False if the action is not allowed yet. */
    private boolean make(Action action, int place) {
        boolean allowed = mayHold(graph.needsOf(action)) && mayPay(graph.costOf(action), graph.priceOf(action));
        for (int lock : graph.locksOf(action)) {
            allowed &= opened.get(lock);
        }
        if (!allowed) {
            return false;
        }
        int to = graph.placeAfter(place, action);
        if (action.kind() == Action.Kind.TAKE) {
            take(action.index());
        } else if (action.kind() == Action.Kind.OPEN) {
            gained |= !opened.get(action.index());
            opened.set(action.index());
        } else if (!beforeClosing || !closes(to, graph.effectsOf(action))) {
            apply(graph.effectsOf(action));
            reach(to);
        }
        return true;
    }

    private boolean closes(int to, Effect[] effects) {
        boolean closes = false;
        for (Effect effect : effects) {
            closes |= effect.isTake() && finales.get(effect.subject);
        }
        for (int goal : graph.goalsAt(to)) {
            closes |= !graph.aims.endless && graph.goals[goal].needs() == Requirement.ALWAYS;
        }
        return closes;
    }

    private void reach(int place) {
        if (!places.get(place)) {
            places.set(place);
            due.add(place);
        }
    }

    private void apply(Effect[] effects) {
        for (Effect effect : effects) {
            if (effect.isTake()) {
                take(effect.subject);
            } else {
                gained |= (states[effect.subject] >>> effect.state & 1) == 0;
                states[effect.subject] |= 1L << effect.state;
            }
        }
    }

    private void take(int index) {
        if (!pickups.get(index)) {
            Pickup pickup = graph.pickups[index];
            pickups.set(index);
            gained = true;
            for (int i = 0; i < pickup.kept.length; i++) {
                kept[pickup.kept[i]] += pickup.keptAmounts[i];
            }
            for (int i = 0; i < pickup.spent.length; i++) {
                spent[pickup.spent[i]] += pickup.refills ? State.UNLIMITED : pickup.spentAmounts[i];
            }
            for (int item : pickup.unlimited) {
                spent[item] += State.UNLIMITED;
            }
            apply(pickup.effects);
        }
    }

    private boolean mayPay(int item, int price) {
        return item == LogicGraph.FREE || Math.min(spent[item], graph.stocks[item].max) >= price;
    }

    private boolean mayHold(Requirement needs) {
        if (needs.kind == Requirement.Kind.ITEM) {
            return needs.fewer ? start.holds(needs) : kept[needs.subject] >= needs.count;
        }
        if (needs.kind == Requirement.Kind.SPENT) {
            return needs.fewer || mayPay(needs.subject, needs.count);
        }
        if (needs.kind == Requirement.Kind.SWITCH) {
            return (states[needs.subject] & needs.states) != 0;
        }
        int missing = needs.count;
        for (int i = 0; i < needs.parts.length && missing > 0; i++) {
            missing -= mayHold(needs.parts[i]) ? 1 : 0;
        }
        return missing <= 0;
    }
}
