package dev.temples.solve.monotone;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.solve.zones.Grant;
import dev.temples.solve.zones.Need;
import dev.temples.solve.zones.ZoneGraphBuilder;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A logic graph's items as the searches count them. Items that nothing asks for are left out, and none is counted
 * further than it can matter: a key for every lock there is cannot run out.
 */
final class ItemNumbers {
    final ZoneGraphBuilder builder;

    /** By spent item of the logic graph: its number here, and how many locks and pickups cost one. */
    private final int[] spentNumber;

    private final int[] demand;
    private final int spentItems;

    /** By kept item: how many there are, the most that a requirement can be met with, and its first fact. */
    private final int[] supply;

    private final int[] most;
    private final int[] firstFact;

    ItemNumbers(LogicGraph graph) {
        demand = new int[graph.spentItems];
        supply = new int[graph.keptItems];
        most = new int[graph.keptItems];
        for (int i = 0; i < graph.locks.length; i++) {
            countCost(graph.locks[i].cost);
        }
        for (Pickup pickup : graph.pickups) {
            countCost(pickup.cost);
            for (int item : pickup.kept) {
                supply[item]++;
            }
        }
        for (Requirement test : graph.tests) {
            if (test.count <= supply[test.subject]) {
                most[test.subject] = Math.max(most[test.subject], test.count);
            }
        }
        spentNumber = new int[demand.length];
        int count = 0;
        for (int item = 0; item < demand.length; item++) {
            spentNumber[item] = demand[item] > 0 ? count++ : NONE;
        }
        spentItems = count;
        builder = new ZoneGraphBuilder(graph.places, graph.locks.length, spentItems);
        firstFact = new int[most.length];
        for (int item = 0; item < most.length; item++) {
            firstFact[item] = most[item] > 0 ? builder.keptItem(most[item]) : NONE;
        }
    }

    private void countCost(int cost) {
        if (cost != LogicGraph.FREE) {
            demand[cost]++;
        }
    }

    int cost(int cost) {
        return cost == LogicGraph.FREE ? NONE : spentNumber[cost];
    }

    Need need(Requirement needs) {
        if (needs == Requirement.ALWAYS) {
            return Need.ALWAYS;
        }

        if (needs.kind == Requirement.Kind.ITEM) {
            return needs.count > supply[needs.subject]
                    ? Need.NEVER
                    : Need.of(firstFact[needs.subject] + needs.count - 1);
        }
        List<Need> parts = new ArrayList<>();
        for (Requirement part : needs.parts) {
            parts.add(need(part));
        }
        return Need.atLeast(needs.count, parts);
    }

    /** Whether the pickup hands out anything that is asked for. */
    boolean matters(Pickup pickup) {
        boolean matters = false;
        for (int item : pickup.spent) {
            matters |= demand[item] > 0;
        }
        for (int item : pickup.unlimited) {
            matters |= demand[item] > 0;
        }
        for (int item : pickup.kept) {
            matters |= most[item] > 0;
        }
        return matters;
    }

    int[] noGain() {
        return new int[spentItems];
    }

    int[] gain(Pickup pickup) {
        int[] gain = noGain();
        for (int item : pickup.spent) {
            if (demand[item] > 0) {
                gain[spentNumber[item]]++;
            }
        }
        for (int item : pickup.unlimited) {
            if (demand[item] > 0) {
                gain[spentNumber[item]] = demand[item];
            }
        }
        return gain;
    }

    Grant[] grants(Pickup pickup) {
        int[] items = pickup.kept;
        if (items.length > 1) {
            items = items.clone();
            Arrays.sort(items);
        }
        Grant[] grants = new Grant[items.length];
        int count = 0;
        for (int from = 0, to = 0; from < items.length; from = to) {
            int item = items[from];
            while (to < items.length && items[to] == item) {
                to++;
            }
            if (most[item] > 0) {
                grants[count++] = new Grant(firstFact[item], firstFact[item] + most[item], to - from);
            }
        }
        return Arrays.copyOf(grants, count);
    }

    /** Gives the one hero what the other holds. */
    void copyItems(State from, ZoneState to) {
        for (int item = 0; item < demand.length; item++) {
            if (demand[item] > 0) {
                to.stock[spentNumber[item]] = Math.min(from.spent(item), demand[item]);
            }
        }
        for (int item = 0; item < most.length; item++) {
            if (most[item] > 0) {
                to.facts.set(firstFact[item], firstFact[item] + Math.min(from.kept(item), most[item]));
            }
        }
    }
}
