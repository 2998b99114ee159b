package dev.temples.solve.counts;

import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.State;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.ArrayList;
import java.util.List;

/** All that may still ask for one spent item, from a state on. What asks for more than its max is left out. */
final class Demands {
    static final int NO_LOCK = -1;

    /** Something that is done in a place, and is the opening of this lock or of none. */
    record Demand(int place, int lock) {}

    final List<Demand> all = new ArrayList<>();
    /** Whether a requirement asks for fewer than some number. */
    boolean negated;
    /** Whether a goal or a restart tests it. */
    boolean testedAnywhere;
    /** Whether it is tested, or some price is more than one, even one that is paid already. */
    boolean inAmounts;
    /** Whether there is no end to what can be used up, by wasting or by paying for what refills. */
    boolean endless;

    /** Whether a pickup costs it. */
    boolean buys;

    private final int max;
    private long prices;
    private int largestTest;

    private Demands(int max) {
        this.max = max;
    }

    /** Those of each spent item. */
    static Demands[] of(State start) {
        LogicGraph graph = start.graph;
        Demands[] demands = new Demands[graph.spentItems];
        for (int item = 0; item < demands.length; item++) {
            demands[item] = new Demands(graph.stocks[item].max);
            demands[item].endless = !graph.stocks[item].wastedIn.isEmpty();
        }
        for (int i = 0; i < graph.locks.length; i++) {
            WayLock lock = graph.locks[i];
            if (lock.price > 1) {
                demands[lock.cost].inAmounts = true;
            }
            if (lock.cost != LogicGraph.FREE && !start.isOpen(i)) {
                demands[lock.cost].addPrice(lock.price, lock.places, i);
            }
        }
        for (int i = 0; i < graph.pickups.length; i++) {
            Pickup pickup = graph.pickups[i];
            if (pickup.price > 1) {
                demands[pickup.cost].inAmounts = true;
            }
            if (pickup.cost != LogicGraph.FREE && !start.isTaken(i)) {
                demands[pickup.cost].addPrice(pickup.price, pickup.places, NO_LOCK);
                demands[pickup.cost].buys = true;
                demands[pickup.cost].endless |= pickup.refills;
            }
            addTests(pickup.needs, pickup.places, false, demands);
        }
        for (Way way : graph.ways) {
            if (way.needs != Requirement.ALWAYS) {
                addTests(way.needs, new int[] {way.from}, false, demands);
            }
        }
        for (Trigger trigger : graph.triggers) {
            addTests(trigger.needs, trigger.places, false, demands);
        }
        for (Goal goal : graph.goals) {
            addTests(goal.needs(), LogicGraph.NONE, true, demands);
        }
        for (Restart restart : graph.start.restarts) {
            addTests(restart.needs, LogicGraph.NONE, true, demands);
        }
        return demands;
    }

    /** So many in hand meet every demand for good, unless they are {@link #endless}. */
    long enough() {
        return prices + largestTest;
    }

    private void addPrice(int price, int[] places, int lock) {
        if (price <= max) {
            prices += price;
            add(places, lock);
        }
    }

    private void add(int[] places, int lock) {
        for (int place : places) {
            all.add(new Demand(place, lock));
        }
    }

    private static void addTests(Requirement needs, int[] places, boolean anywhere, Demands[] demands) {
        for (Requirement test : needs.tests()) {
            if (test.kind == Requirement.Kind.SPENT) {
                Demands of = demands[test.subject];
                of.inAmounts = true;
                of.negated |= test.fewer;
                of.testedAnywhere |= anywhere;
                if (test.count <= of.max) {
                    of.largestTest = Math.max(of.largestTest, test.count);
                    of.add(places, NO_LOCK);
                }
            }
        }
    }
}
