package dev.temples.logic;

import dev.temples.internal.Graphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a play, and the definition of what each action does from there. What the hero holds follows from what
 * is taken and opened, but for the {@linkplain LogicGraph#isCounted counted} items. No state changes once it has been handed out, so states that differ only in place share their arrays.
 */
public final class State {
    /** How many the hero has of a spent item that never runs out. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public final LogicGraph graph;
    private int place;
    private BitSet taken;
    private BitSet opened;
    private int[] switches;
    private int[] spent;
    private int[] kept;

    private State(LogicGraph graph) {
        this.graph = graph;
        place = graph.start.place;
        taken = new BitSet();
        opened = new BitSet();
        switches = new int[graph.switches.length];
        spent = new int[graph.spentItems];
        kept = new int[graph.keptItems];
    }

    private State(State before) {
        graph = before.graph;
        place = before.place;
        taken = before.taken;
        opened = before.opened;
        switches = before.switches;
        spent = before.spent;
        kept = before.kept;
    }

    /** A copy that shares nothing, and so may be changed. */
    State copy() {
        State copy = new State(this);
        copy.taken = taken();
        copy.opened = opened();
        copy.switches = switches();
        copy.spent = spent.clone();
        copy.kept = kept.clone();
        return copy;
    }

    /** The start of a play, with these of the optional pickups. */
    public static State start(LogicGraph graph, int... brought) {
        State state = new State(graph);
        for (int pickup : brought) {
            state.take(pickup);
        }
        state.apply(graph.start.effects);
        return state;
    }

    /** The state with these parts, and none of any counted item. */
    public static State of(LogicGraph graph, int place, BitSet taken, BitSet opened, int[] switches) {
        return of(graph, place, taken, opened, switches, new int[graph.spentItems]);
    }

    /**
     * The state with these parts. If more was used than taken, {@link #spent} is negative.
     *
     * @param taken a pickup that refills is never taken, and is passed over here
     * @param counts for each spent item, how many are in hand. It is read only for counted items, and cut to their max.
     */
    public static State of(LogicGraph graph, int place, BitSet taken, BitSet opened, int[] switches, int[] counts) {
        State state = new State(graph);
        state.place = place;
        state.taken = (BitSet) taken.clone();
        state.opened = (BitSet) opened.clone();
        state.switches = switches.clone();
        for (int i = taken.nextSetBit(0); i >= 0; i = taken.nextSetBit(i + 1)) {
            if (graph.pickups[i].refills) {
                state.taken.clear(i);
            } else {
                state.receive(graph.pickups[i]);
            }
        }
        for (int i = opened.nextSetBit(0); i >= 0; i = opened.nextSetBit(i + 1)) {
            state.add(graph.locks[i].cost, -graph.locks[i].price);
        }
        for (int i = graph.counted.nextSetBit(0); i >= 0; i = graph.counted.nextSetBit(i + 1)) {
            state.spent[i] = state.spent[i] == UNLIMITED ? UNLIMITED : Math.min(counts[i], graph.stocks[i].max);
        }
        return state;
    }

    public int place() {
        return place;
    }

    public boolean isTaken(int pickup) {
        return taken.get(pickup);
    }

    public boolean isOpen(int lock) {
        return opened.get(lock);
    }

    /** A copy of the set of pickups that are gone. */
    public BitSet taken() {
        return (BitSet) taken.clone();
    }

    /** A copy of the set of open locks. */
    public BitSet opened() {
        return (BitSet) opened.clone();
    }

    /** The state that a switch is in. */
    public int stateOf(int index) {
        return switches[index];
    }

    /** A copy of the states of all switches. */
    public int[] switches() {
        return switches.clone();
    }

    /** How many of a spent item are in hand, or {@link #UNLIMITED}. */
    public int spent(int item) {
        return spent[item];
    }

    /** How many of a kept item the hero has. */
    public int kept(int item) {
        return kept[item];
    }

    public boolean holds(Requirement needs) {
        return needs == Requirement.ALWAYS || needs.holds(kept, spent, switches);
    }

    private boolean canPay(int cost, int price) {
        return cost == LogicGraph.FREE || spent[cost] >= price;
    }

    /** Whether all of a way's locks are open. */
    public boolean isUnlocked(Way way) {
        for (int lock : way.locks) {
            if (!opened.get(lock)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the hero stands in a goal whose requirement holds. */
    public boolean hasWon() {
        for (int goal : graph.goalsAt(place)) {
            if (holds(graph.goals[goal].needs())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a win has ended the play. */
    public boolean isOver() {
        return !graph.aims.endless && hasWon();
    }

    /** Whether the play is over, or has entered a finale. */
    public boolean isClosing() {
        for (int finale : graph.aims.finales) {
            if (taken.get(finale)) {
                return true;
            }
        }
        return isOver();
    }

    /** The restart that the hero would make here and now; null if there is none. */
    public @Nullable Action restart() {
        for (int i = 0; i < graph.start.restarts.length; i++) {
            if (isPossible(Action.Kind.RESTART, i)) {
                return Action.restart(i);
            }
        }
        return null;
    }

    /** Whether the action is legal. None is once the play is over. */
    public boolean allows(Action action) {
        return !isOver() && isPossible(action.kind(), action.index());
    }

    private boolean isPossible(Action.Kind kind, int index) {
        if (kind == Action.Kind.GO) {
            Way way = graph.ways[index];
            return way.from == place && isUnlocked(way) && holds(way.needs);
        }
        if (kind == Action.Kind.TAKE) {
            Pickup pickup = graph.pickups[index];
            return isIn(pickup.places) && !taken.get(index) && holds(pickup.needs) && canPay(pickup.cost, pickup.price);
        }
        if (kind == Action.Kind.OPEN) {
            WayLock lock = graph.locks[index];
            return isIn(lock.places) && !opened.get(index) && canPay(lock.cost, lock.price);
        }
        if (kind == Action.Kind.TRIGGER) {
            return isIn(graph.triggers[index].places) && holds(graph.triggers[index].needs);
        }
        if (kind == Action.Kind.WASTE) {
            return graph.stocks[index].wastedIn.get(place) && spent[index] > 0;
        }
        Restart[] restarts = graph.start.restarts;
        return index < restarts.length && restarts[index].isMadeFrom(place) && holds(restarts[index].needs);
    }

    private boolean isIn(int[] places) {
        for (int candidate : places) {
            if (candidate == place) {
                return true;
            }
        }
        return false;
    }

    /** Every legal action. */
    public List<Action> actions() {
        List<Action> offered = graph.actionsAt(place);
        for (int i = 0; i < graph.start.restarts.length; i++) {
            offered.add(Action.restart(i));
        }
        for (int item : Graphs.members(graph.counted)) {
            offered.add(Action.waste(item));
        }
        List<Action> actions = new ArrayList<>();
        for (Action action : offered) {
            if (allows(action)) {
                actions.add(action);
            }
        }
        return actions;
    }

    /** The state after an action that this one {@link #allows}. */
    public State after(Action action) {
        boolean onlyMoves = action.kind() == Action.Kind.GO && graph.ways[action.index()].effects.length == 0;
        State next = onlyMoves ? new State(this) : copy();
        next.make(action);
        return next;
    }

    void make(Action action) {
        Action.Kind kind = action.kind();
        place = graph.placeAfter(place, action);
        if (kind == Action.Kind.TAKE) {
            take(action.index());
        } else if (kind == Action.Kind.OPEN) {
            opened.set(action.index());
            add(graph.locks[action.index()].cost, -graph.locks[action.index()].price);
        } else if (kind == Action.Kind.WASTE) {
            add(action.index(), -1);
        } else {
            apply(graph.effectsOf(action));
        }
    }

    void moveTo(int other) {
        place = other;
    }

    /** The state after some actions, each of which is allowed in its turn. */
    public State after(List<Action> actions) {
        State next = copy();
        for (Action action : actions) {
            next.make(action);
        }
        return next;
    }

    /** This state with these optional pickups too, as if the hero had brought them. */
    public State with(List<Integer> brought) {
        State next = copy();
        for (int pickup : brought) {
            next.take(pickup);
        }
        return next;
    }

    /** This state in another place, with nothing else changed. */
    public State at(int other) {
        State next = new State(this);
        next.place = other;
        return next;
    }

    /** This state on a graph whose parts have the same numbers, with these locks open and its switches in these states. */
    public State on(LogicGraph other, BitSet open, int[] states) {
        return of(other, place, taken, open, states, spent);
    }

    /** This state moved to the start, as a play begins there, but with the switches as they are. */
    public State atStart() {
        State next = copy();
        next.place = graph.start.place;
        next.apply(graph.start.effects);
        return next;
    }

    private void apply(Effect[] effects) {
        for (Effect effect : effects) {
            if (effect.isTake()) {
                take(effect.subject);
            } else {
                switches[effect.subject] = effect.state;
            }
        }
    }

    private void take(int index) {
        if (!taken.get(index)) {
            Pickup pickup = graph.pickups[index];
            taken.set(index, !pickup.refills);
            receive(pickup);
            apply(pickup.effects);
        }
    }

    private void receive(Pickup pickup) {
        add(pickup.cost, -pickup.price);
        for (int i = 0; i < pickup.spent.length; i++) {
            add(pickup.spent[i], pickup.spentAmounts[i]);
        }
        for (int item : pickup.unlimited) {
            spent[item] = UNLIMITED;
        }
        for (int i = 0; i < pickup.kept.length; i++) {
            int item = pickup.kept[i];
            kept[item] = (int) Math.min((long) kept[item] + pickup.keptAmounts[i], Stock.NO_MAX);
        }
    }

    private void add(int item, int amount) {
        if (item != LogicGraph.FREE && spent[item] != UNLIMITED) {
            spent[item] = (int) Math.min((long) spent[item] + amount, graph.stocks[item].max);
        }
    }

    /** Compares states of one graph. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State that
                && place == that.place
                && taken.equals(that.taken)
                && opened.equals(that.opened)
                && Arrays.equals(switches, that.switches)
                && Arrays.equals(spent, that.spent);
    }

    @Override
    public int hashCode() {
        int hash = (taken.hashCode() * 0x9E3779B9 + opened.hashCode()) * 0x85EBCA6B + Arrays.hashCode(switches);
        for (int i = graph.counted.nextSetBit(0); i >= 0; i = graph.counted.nextSetBit(i + 1)) {
            hash = hash * 0x85EBCA6B + spent[i];
        }
        return hash * 0x9E3779B9 + place;
    }

    @Override
    public String toString() {
        return "at " + place + ", taken " + taken + ", opened " + opened + ", switches " + Arrays.toString(switches)
                + ", in hand " + Arrays.toString(spent);
    }
}
