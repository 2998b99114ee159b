package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.internal.Graphs;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.solve.method.Reads;
import dev.temples.solve.method.Writes;
import dev.temples.solve.symbolic.Diagrams;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Divides a state into counters and a setting. There is a counter for each kept item, two for each spent one (in hand,
 * and unlimited), and one for each fact, which is 0 or 1. What no requirement or price reads is left out.
 */
final class Facts {
    static final int NONE = -1;

    final int counters;
    /** The counter of the first fact. Those before it are items. */
    final int first;
    /** How many bits a setting has. */
    final int bits;
    /** By fact, the items that it changes, and by how much. */
    final int[][] items;

    final int[][] amounts;
    /** By fact, those of switches that come true with it. */
    final int[][] implied;
    /** By fact, the values that it gives to the setting. */
    final int[] values;

    private final State start;
    private final LogicGraph graph;
    private final Diagrams sets;
    private final Reads reads;
    private final Writes writes;

    /** By switch and state, the values that putting it there gives to the setting. */
    final int[][] settings;

    Facts(State start, Diagrams sets) {
        this.start = start;
        this.sets = sets;
        graph = start.graph;
        reads = new Reads(graph);
        writes = new Writes(start);
        first = graph.keptItems + 2 * graph.spentItems;
        counters = first + graph.pickups.length + graph.locks.length + graph.switches.length;
        settings = new int[graph.switches.length][];
        int count = 0;
        for (int i = 0; i < settings.length; i++) {
            int width = reads.switches[i] && !writes.isOneWay(i) ? Diagrams.width(graph.switches[i] - 1) : 0;
            settings[i] = new int[graph.switches[i]];
            for (int state = 0; state < settings[i].length; state++) {
                settings[i][state] = sets.number(count, width, state);
            }
            count += width;
        }
        bits = count;
        items = LogicGraph.lists(counters);
        amounts = items.clone();
        implied = items.clone();
        values = new int[counters];
        Arrays.fill(values, TRUE);
        for (int i = 0; i < graph.pickups.length; i++) {
            describe(first + i, graph.pickups[i]);
        }
        for (int i = 0; i < graph.locks.length; i++) {
            pay(ofLock(i), graph.locks[i].cost);
        }
    }

    /** {@link #NONE} if taking it changes nothing that is read. */
    int ofPickup(int index) {
        int fact = first + index;
        return items[fact].length + implied[fact].length > 0 || values[fact] != TRUE ? fact : NONE;
    }

    int ofLock(int index) {
        return first + graph.pickups.length + index;
    }

    /** {@link #NONE} unless it is read, and changes just once. */
    int ofSwitch(int index) {
        return reads.switches[index] && writes.isOneWay(index) && writes.lastState(index) != start.stateOf(index)
                ? ofLock(graph.locks.length) + index
                : NONE;
    }

    int settingOf(State state) {
        int set = TRUE;
        for (int i = settings.length - 1; i >= 0; i--) {
            set = sets.and(settings[i][state.stateOf(i)], set);
        }
        return set;
    }

    int[] countsOf(State state) {
        int[] counts = new int[counters];
        for (int i = 0; i < graph.pickups.length; i++) {
            if (state.isTaken(i) && ofPickup(i) != NONE) {
                count(ofPickup(i), counts);
            }
        }
        for (int i = 0; i < graph.locks.length; i++) {
            if (state.isOpen(i)) {
                count(ofLock(i), counts);
            }
        }
        for (int i = 0; i < graph.switches.length; i++) {
            if (state.stateOf(i) != start.stateOf(i) && ofSwitch(i) != NONE) {
                count(ofSwitch(i), counts);
            }
        }
        return counts;
    }

    /** Makes a fact true, unless it is. */
    void gain(int fact, int[] counts) {
        if (counts[fact] == 0) {
            count(fact, counts);
            for (int other : implied[fact]) {
                counts[other] = 1;
            }
        }
    }

    /** Whether gaining a fact keeps these counts within these limits. */
    boolean fits(int fact, int[] counts, int[] most) {
        boolean fits = most[fact] > 0;
        for (int i = 0; i < items[fact].length; i++) {
            fits &= counts[items[fact][i]] + amounts[fact][i] <= most[items[fact][i]];
        }
        for (int other : implied[fact]) {
            fits &= most[other] > 0;
        }
        return fits || counts[fact] > 0;
    }

    /** A requirement whose items are counters, and whose switches are only those of the setting. */
    Requirement test(Requirement needs) {
        return needs.replacing(test -> {
            if (test.kind != Requirement.Kind.SWITCH || !writes.isOneWay(test.subject)) {
                return test;
            }
            boolean atLast = test.accepts(writes.lastState(test.subject));
            if (atLast == test.accepts(start.stateOf(test.subject))) {
                return atLast ? Requirement.ALWAYS : Requirement.NEVER;
            }
            Requirement isSet = Requirement.item(ofSwitch(test.subject), 1);
            return atLast ? isSet : isSet.negated(graph.switches);
        });
    }

    Requirement canPay(int cost) {
        return cost == LogicGraph.FREE
                ? Requirement.ALWAYS
                : Requirement.either(Requirement.item(inHand(cost), 1), Requirement.item(inHand(cost) + 1, 1));
    }

    /**
     * The settings in which a {@link #test} holds. For one hero both arrays are the counters. For all heroes between two
     * bounds, the upper and then the lower give where it may hold, and the lower and then the upper where it must.
     */
    int holds(Requirement test, int[] forHas, int[] forLacks) {
        if (test.kind == Requirement.Kind.ITEM) {
            return (test.fewer ? forLacks : forHas)[test.subject] >= test.count != test.fewer ? TRUE : FALSE;
        }
        if (test.kind == Requirement.Kind.SWITCH) {
            int set = FALSE;
            for (int state = 0; state < settings[test.subject].length; state++) {
                set = test.accepts(state) ? sets.or(set, settings[test.subject][state]) : set;
            }
            return set;
        }
        boolean needsAll = test.count == test.parts.length;
        if (needsAll || test.count == 1) {
            int set = needsAll ? TRUE : FALSE;
            for (int i = 0; i < test.parts.length && set != (needsAll ? FALSE : TRUE); i++) {
                int part = holds(test.parts[i], forHas, forLacks);
                set = needsAll ? sets.and(set, part) : sets.or(set, part);
            }
            return set;
        }
        int[] parts = new int[test.parts.length];
        Arrays.setAll(parts, i -> holds(test.parts[i], forHas, forLacks));
        return sets.atLeast(test.count, parts);
    }

    /** The counters that a {@link #test} wants to be 0, or else those of which it wants some. */
    static BitSet countersOf(Requirement needs, boolean negated) {
        BitSet counters = new BitSet();
        for (Requirement test : needs.tests()) {
            if (test.kind == Requirement.Kind.ITEM && test.fewer == negated) {
                counters.set(test.subject);
            }
        }
        return counters;
    }

    /** The counters that gaining a fact may change. */
    BitSet changedBy(int fact) {
        BitSet changed = new BitSet();
        changed.set(fact);
        for (int item : items[fact]) {
            changed.set(item);
        }
        for (int other : implied[fact]) {
            changed.set(other);
        }
        return changed;
    }

    private void describe(int fact, Pickup pickup) {
        pay(fact, pickup.cost);
        for (int item : pickup.kept) {
            if (reads.kept[item] > 0) {
                change(fact, item, 1);
            }
        }
        for (int item : pickup.spent) {
            if (reads.spent[item]) {
                change(fact, inHand(item), 1);
            }
        }
        for (int item : pickup.unlimited) {
            change(fact, inHand(item) + 1, 1);
        }
        for (Effect effect : pickup.effects) {
            values[fact] = sets.after(values[fact], settings[effect.subject][effect.state]);
            if (ofSwitch(effect.subject) != NONE) {
                implied[fact] = Graphs.with(implied[fact], ofSwitch(effect.subject));
            }
        }
    }

    private void pay(int fact, int cost) {
        if (cost != LogicGraph.FREE) {
            change(fact, inHand(cost), -1);
        }
    }

    private void change(int fact, int item, int amount) {
        for (int i = 0; i < items[fact].length; i++) {
            if (items[fact][i] == item) {
                amounts[fact][i] += amount;
                return;
            }
        }
        items[fact] = Graphs.with(items[fact], item);
        amounts[fact] = Graphs.with(amounts[fact], amount);
    }

    private void count(int fact, int[] counts) {
        counts[fact] = 1;
        for (int i = 0; i < items[fact].length; i++) {
            counts[items[fact][i]] += amounts[fact][i];
        }
    }

    private int inHand(int item) {
        return graph.keptItems + 2 * item;
    }
}
