package dev.temples.solve.method;

import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Restart;
import dev.temples.logic.Trigger;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import java.util.BitSet;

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
        for (Way way : graph.ways) {
            add(way.needs);
        }
        for (Trigger trigger : graph.triggers) {
            add(trigger.needs);
        }
        for (Restart restart : graph.start.restarts) {
            add(restart.needs);
        }
        for (Goal goal : graph.goals) {
            add(goal.needs());
        }
        for (Pickup pickup : graph.pickups) {
            add(pickup.needs);
            addCost(pickup.cost);
        }
        for (WayLock lock : graph.locks) {
            addCost(lock.cost);
        }
    }

    /** The switches that a way, pickup or trigger tests or sets. */
    public static BitSet switchesOf(LogicGraph graph, Action action) {
        BitSet switches = new BitSet();
        int index = action.index();
        addSwitches(
                switch (action.kind()) {
                    case GO -> graph.ways[index].needs;
                    case TAKE -> graph.pickups[index].needs;
                    case TRIGGER -> graph.triggers[index].needs;
                    default -> Requirement.ALWAYS;
                },
                switches);
        for (Effect effect :
                action.kind() == Action.Kind.TAKE ? graph.pickups[index].effects : graph.effectsOf(action)) {
            if (!effect.isTake()) {
                switches.set(effect.subject);
            }
        }
        return switches;
    }

    private static void addSwitches(Requirement needs, BitSet switches) {
        if (needs.kind == Requirement.Kind.SWITCH) {
            switches.set(needs.subject);
        }
        for (Requirement part : needs.parts) {
            addSwitches(part, switches);
        }
    }

    private void add(Requirement needs) {
        if (needs.kind == Requirement.Kind.SWITCH) {
            switches[needs.subject] = true;
        } else if (needs.kind == Requirement.Kind.ITEM) {
            kept[needs.subject] = Math.max(kept[needs.subject], needs.count);
        } else if (needs.kind == Requirement.Kind.SPENT) {
            spent[needs.subject] = true;
            tested[needs.subject] = true;
        }
        for (Requirement part : needs.parts) {
            add(part);
        }
    }

    private void addCost(int item) {
        if (item != LogicGraph.FREE) {
            spent[item] = true;
        }
    }
}
