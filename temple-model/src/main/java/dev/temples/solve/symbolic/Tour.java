package dev.temples.solve.symbolic;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Every taking and opening of a graph, at least once, in an order that suits the bits of a diagram: depth first, so that
 * what lies close together is listed together, as it depends on each other.
 *
 * <p>A graph with many kinds of key is taken for a world of dungeons. What lies behind a lock then belongs with that kind of
 * key, and a gate is passed only after the items that it names, so that each dungeon follows the one that it depends on.
 * What is no key comes before them all.
 */
final class Tour {
    private static final int FEWEST_DUNGEONS = 3;

    private static final int UNSEEN = -2;

    /** A way, and the key of the dungeon in which it starts, or {@link LogicGraph#FREE}. */
    private record Stop(int way, int dungeon) {}

    final List<Action> stops = new ArrayList<>();
    /** The key of the dungeon that each pickup lies in, or {@link LogicGraph#FREE}. */
    final int[] ofPickup;
    /** The same for the first test of each switch. */
    final int[] ofSwitch;
    /** The same for each lock that is free, and otherwise its cost. */
    final int[] ofLock;
    /** Every spent item, in the order for their bits. */
    final List<Integer> items = new ArrayList<>();

    private final boolean isWorld;
    private final LogicGraph graph;
    private final BitSet keys = new BitSet();
    private final BitSet listed = new BitSet();
    private final BitSet found = new BitSet();
    private final boolean[] seen;
    private final Deque<Stop> waiting = new ArrayDeque<>();
    private final List<Stop> gates = new ArrayList<>();

    Tour(LogicGraph graph) {
        this.graph = graph;
        ofPickup = unseen(graph.pickups.length);
        ofSwitch = unseen(graph.switches.length);
        ofLock = unseen(graph.locks.length);
        for (Restart restart : graph.start.restarts) {
            test(restart.needs, LogicGraph.FREE);
        }
        seen = new boolean[graph.places];
        for (WayLock lock : graph.locks) {
            if (lock.cost != LogicGraph.FREE && !graph.isCounted(lock.cost)) {
                keys.set(lock.cost);
            }
        }
        isWorld = keys.cardinality() >= FEWEST_DUNGEONS;
        for (int item = 0; isWorld && item < graph.spentItems; item++) {
            if (!keys.get(item)) {
                list(item);
            }
        }
        for (int pickup : graph.start.optional) {
            take(pickup, LogicGraph.FREE);
        }
        arrive(graph.start.place, graph.start.effects, LogicGraph.FREE);
        while (!waiting.isEmpty() || !gates.isEmpty()) {
            if (waiting.isEmpty()) {
                pass(gates.remove(firstOpenGate()));
            } else if (isWorld && !isFound(graph.ways[waiting.element().way()].needs)) {
                gates.add(waiting.pop());
            } else {
                pass(waiting.pop());
            }
        }
        for (int pickup = 0; pickup < graph.pickups.length; pickup++) {
            take(pickup, LogicGraph.FREE);
        }
        for (int lock = 0; lock < graph.locks.length; lock++) {
            open(lock, LogicGraph.FREE);
        }
        for (int i = 0; i < ofSwitch.length; i++) {
            note(ofSwitch, i, LogicGraph.FREE);
        }
        for (int item = 0; item < graph.spentItems; item++) {
            list(item);
        }
    }

    /** The latest whose items are found, or else the earliest. */
    private int firstOpenGate() {
        int gate = gates.size() - 1;
        while (gate > 0 && !isFound(graph.ways[gates.get(gate).way()].needs)) {
            gate--;
        }
        return gate;
    }

    private void pass(Stop stop) {
        Way way = graph.ways[stop.way()];
        int dungeon = stop.dungeon();
        for (int lock : way.locks) {
            int cost = graph.locks[lock].cost;
            if (isWorld && cost != LogicGraph.FREE && keys.get(cost)) {
                dungeon = cost;
                list(cost);
            }
            open(lock, dungeon);
        }
        test(way.needs, dungeon);
        arrive(way.to, way.effects, dungeon);
    }

    private void arrive(int place, Effect[] effects, int dungeon) {
        takeAll(effects, dungeon);
        if (!seen[place]) {
            seen[place] = true;
            for (int pickup : graph.pickupsAt(place)) {
                take(pickup, dungeon);
            }
            for (int trigger : graph.triggersAt(place)) {
                test(graph.triggers[trigger].needs, dungeon);
                takeAll(graph.triggers[trigger].effects, dungeon);
            }
            for (int way : graph.waysFrom(place)) {
                waiting.push(new Stop(way, dungeon));
            }
        }
    }

    private void takeAll(Effect[] effects, int dungeon) {
        for (Effect effect : effects) {
            if (effect.isTake()) {
                take(effect.subject, dungeon);
            }
        }
    }

    private void take(int pickup, int dungeon) {
        stops.add(Action.take(pickup));
        note(ofPickup, pickup, dungeon);
        test(graph.pickups[pickup].needs, dungeon);
        for (int item : graph.pickups[pickup].kept) {
            found.set(item);
        }
    }

    private void open(int lock, int dungeon) {
        stops.add(Action.open(lock));
        int cost = graph.locks[lock].cost;
        // A shortcut stands among the locks that it leads round.
        int beside = isWorld || keys.isEmpty() ? dungeon : keys.nextSetBit(0);
        note(ofLock, lock, cost == LogicGraph.FREE ? beside : cost);
    }

    private void test(Requirement needs, int dungeon) {
        for (Requirement test : needs.tests()) {
            if (test.kind == Requirement.Kind.SWITCH) {
                note(ofSwitch, test.subject, dungeon);
            }
        }
    }

    private static void note(int[] dungeons, int index, int dungeon) {
        dungeons[index] = dungeons[index] == UNSEEN ? dungeon : dungeons[index];
    }

    private static int[] unseen(int length) {
        int[] dungeons = new int[length];
        Arrays.fill(dungeons, UNSEEN);
        return dungeons;
    }

    private void list(int item) {
        if (!listed.get(item)) {
            listed.set(item);
            items.add(item);
        }
    }

    private boolean isFound(Requirement needs) {
        int missing = needs.kind == Requirement.Kind.AT_LEAST ? needs.count : 0;
        for (Requirement part : needs.parts) {
            missing -= isFound(part) ? 1 : 0;
        }
        return needs.kind == Requirement.Kind.ITEM ? needs.fewer || found.get(needs.subject) : missing <= 0;
    }
}
