package dev.temples.solve.method;

import dev.temples.logic.Effect;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.WayLock;

/** What a graph ever asks about. A switch or an item that nothing asks about bars no move and no win. */
public final class Reads {
    /** For each switch, whether a requirement names it. */
    public final boolean[] switches;
    /** For each kept item, the largest count that a requirement asks for; 0 if none names it. */
    public final int[] kept;
    /** For each spent item, whether anything costs it or tests it. */
    public final boolean[] spent;
    /** For each spent item, whether a requirement tests it. */
    public final boolean[] tested;

    public Reads(LogicGraph graph) {
        switches = new boolean[graph.switches.length];
        kept = new int[graph.keptItems];
        spent = new boolean[graph.spentItems];
        tested = new boolean[graph.spentItems];
        for (Requirement test : graph.tests) {
            if (test.kind == Requirement.Kind.SWITCH) {
                switches[test.subject] = true;
            } else if (test.kind == Requirement.Kind.ITEM) {
                kept[test.subject] = Math.max(kept[test.subject], test.count);
            } else {
                spent[test.subject] = true;
                tested[test.subject] = true;
            }
        }
        for (Pickup pickup : graph.pickups) {
            addCost(pickup.cost);
        }
        for (WayLock lock : graph.locks) {
            addCost(lock.cost);
        }
    }

    /** Whether a pickup sets a switch that is read. */
    public boolean setsSwitch(Pickup pickup) {
        for (Effect effect : pickup.effects) {
            if (switches[effect.subject]) {
                return true;
            }
        }
        return false;
    }

    private void addCost(int item) {
        if (item != LogicGraph.FREE) {
            spent[item] = true;
        }
    }
}
