package dev.temples.solve.symbolic;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.State;
import dev.temples.solve.method.Question;
import dev.temples.solve.method.Reads;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which bits describe a state, and in what order.
 *
 * <p>A pickup gets a bit only if taking it a second time would differ from not taking it: if it costs something, sets a
 * switch that is read, or hands out something that is counted, or if the question asks about it. For any other
 * pickup the bits of its items say all.
 */
final class Variables {
    static final int NONE = -1;

    final Reads reads;
    /** Each switch's first bit. Its state is a binary number over {@link #width} bits. */
    final int[] switches;
    /** The bit of each kept item that is read and never counted. */
    final int[] kept;
    /** The bit that says of a spent item that it never runs out. */
    final int[] unlimited;

    /** The counter of each spent item that is read, and that a state counts. */
    final @Nullable Counter[] counters;
    /** The items that have one. */
    int[] counted = LogicGraph.NONE;

    final int[] pickups;
    final int[] locks;

    private int count;
    private final LogicGraph graph;
    private final BitSet asked = new BitSet();

    /** Numbers the bits of a graph: switches first, as most actions ask about nothing else. */
    Variables(Question question) {
        graph = question.graph;
        counters = new Counter[graph.spentItems];
        if (question.wanted != null) {
            for (int pickup : question.wanted.pickups) {
                asked.set(pickup);
            }
            for (int pickup : graph.aims.finales) {
                asked.set(pickup);
            }
        }
        reads = new Reads(graph);
        switches = none(graph.switches.length);
        kept = none(graph.keptItems);
        unlimited = none(graph.spentItems);
        pickups = none(graph.pickups.length);
        locks = none(graph.locks.length);
        Tour tour = new Tour(graph);
        addGroup(LogicGraph.FREE, tour);
        // A count of one item is a small diagram only if no other item's bits lie between its own.
        for (int item : tour.items) {
            if (reads.spent[item]) {
                if (graph.isCounted(item)) {
                    addCounter(item, question.start);
                }
                addGroup(item, tour);
            }
        }
    }

    private void addGroup(int item, Tour tour) {
        for (int i = 0; i < switches.length; i++) {
            if (reads.switches[i] && tour.ofSwitch[i] == item) {
                switches[i] = count;
                count += width(i);
            }
        }
        for (Action action : tour.stops) {
            int index = action.index();
            if (action.kind() == Action.Kind.TAKE) {
                addPickup(index, tour.ofPickup[index], item);
            } else if (locks[index] == NONE && tour.ofLock[index] == item) {
                locks[index] = count++;
            }
        }
    }

    private void addCounter(int item, State start) {
        long most = start.spent(item) == State.UNLIMITED ? 0 : start.spent(item);
        for (Pickup pickup : graph.pickups) {
            most += (long) pickup.spentAmount(item) * (pickup.refills ? graph.stocks[item].max : 1);
            most = Math.min(most, graph.stocks[item].max);
        }
        Counter counter = new Counter(count, (int) most);
        counters[item] = counter;
        counted = Graphs.with(counted, item);
        count += counter.width;
    }

    /** How many bits there are. */
    int count() {
        return count;
    }

    int width(int switchIndex) {
        return Diagrams.width(graph.switches[switchIndex] - 1);
    }

    private void addPickup(int index, int dungeon, int group) {
        Pickup pickup = graph.pickups[index];
        boolean needsBit = pickup.cost != LogicGraph.FREE || reads.setsSwitch(pickup) || asked.get(index);
        int own = pickup.cost;
        for (int item : pickup.spent) {
            needsBit |= reads.spent[item];
            own = reads.spent[item] ? item : own;
        }
        for (int item : pickup.kept) {
            needsBit |= reads.kept[item] > 1;
            if (reads.kept[item] == 1 && kept[item] == NONE && group == dungeon) {
                kept[item] = count++;
            }
        }
        for (int item : pickup.unlimited) {
            if (reads.spent[item] && unlimited[item] == NONE && group == dungeon) {
                unlimited[item] = count++;
            }
        }
        if (needsBit
                && !pickup.refills
                && pickups[index] == NONE
                && group == (own == LogicGraph.FREE ? dungeon : own)) {
            pickups[index] = count++;
        }
    }

    boolean[] of(State state) {
        boolean[] bits = new boolean[count];
        for (int i = 0; i < switches.length; i++) {
            for (int bit = 0; switches[i] != NONE && bit < width(i); bit++) {
                bits[switches[i] + bit] = (state.stateOf(i) >> bit & 1) != 0;
            }
        }
        for (int i = 0; i < kept.length; i++) {
            put(bits, kept[i], state.kept(i) > 0);
        }
        for (int i = 0; i < unlimited.length; i++) {
            put(bits, unlimited[i], state.spent(i) == State.UNLIMITED);
            Counter counter = counters[i];
            if (counter != null) {
                counter.write(state.spent(i), bits);
            }
        }
        for (int i = 0; i < pickups.length; i++) {
            put(bits, pickups[i], state.isTaken(i));
        }
        for (int i = 0; i < locks.length; i++) {
            put(bits, locks[i], state.isOpen(i));
        }
        return bits;
    }

    private static void put(boolean[] bits, int variable, boolean value) {
        if (variable != NONE) {
            bits[variable] = value;
        }
    }

    private static int[] none(int length) {
        int[] variables = new int[length];
        Arrays.fill(variables, NONE);
        return variables;
    }
}
