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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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
    /** By switch, its first bit, or {@link #NONE}. */
    private final int[] firstBit;

    Facts(State start, Diagrams sets) {
        this.start = start;
        this.sets = sets;
        graph = start.graph;
        reads = new Reads(graph);
        writes = new Writes(start);
        first = graph.keptItems + 2 * graph.spentItems;
        counters = first + graph.pickups.length + graph.locks.length + graph.switches.length;
        firstBit = new int[graph.switches.length];
        int count = 0;
        for (int i = 0; i < firstBit.length; i++) {
            firstBit[i] = reads.switches[i] && !writes.isOneWay(i) ? count : NONE;
            count += firstBit[i] == NONE ? 0 : width(i);
        }
        bits = count;
        items = new int[counters][];
        Arrays.fill(items, LogicGraph.NONE);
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

    /** The values that putting a switch into a state gives to the setting. */
    int setting(int index, int state) {
        int set = TRUE;
        for (int bit = width(index) - 1; firstBit[index] != NONE && bit >= 0; bit--) {
            boolean isSet = (state >> bit & 1) != 0;
            set = sets.node(firstBit[index] + bit, isSet ? FALSE : set, isSet ? set : FALSE);
        }
        return set;
    }

    int settingOf(State state) {
        int set = TRUE;
        for (int i = firstBit.length - 1; i >= 0; i--) {
            set = sets.and(setting(i, state.stateOf(i)), set);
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

    Test test(Requirement needs) {
        if (needs.kind == Requirement.Kind.ITEM) {
            return Test.has(needs.subject, needs.count);
        }
        if (needs.kind == Requirement.Kind.SWITCH) {
            return testSwitch(needs.subject, needs.states);
        }
        List<Test> parts = new ArrayList<>(needs.parts.length);
        for (Requirement part : needs.parts) {
            parts.add(test(part));
        }
        return Test.atLeast(needs.count, parts);
    }

    Test canPay(int cost) {
        return cost == LogicGraph.FREE
                ? Test.ALWAYS
                : Test.atLeast(1, List.of(Test.has(inHand(cost), 1), Test.has(inHand(cost) + 1, 1)));
    }

    private Test testSwitch(int index, long states) {
        if (firstBit[index] != NONE) {
            int set = FALSE;
            for (int state = 0; state < graph.switches[index]; state++) {
                set = (states >>> state & 1) != 0 ? sets.or(set, setting(index, state)) : set;
            }
            return Test.setting(set);
        }
        boolean atFirst = (states >>> start.stateOf(index) & 1) != 0;
        boolean atLast = (states >>> writes.lastState(index) & 1) != 0;
        if (atFirst == atLast) {
            return atFirst ? Test.ALWAYS : Test.NEVER;
        }
        return atLast ? Test.has(ofSwitch(index), 1) : Test.lacks(ofSwitch(index));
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
            values[fact] = sets.after(values[fact], setting(effect.subject, effect.state));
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

    private int width(int index) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(graph.switches[index] - 1);
    }
}
