package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.logic.Requirement;
import dev.temples.solve.symbolic.Diagrams;
import java.util.BitSet;

/** Spreads sets of settings along arcs until nothing grows. Its kinds differ in what they make of a new fact. */
abstract class Flood {
    final StageGraph graph;
    final Diagrams sets;
    /** By zone, the settings that were reached. */
    final int[] in;
    /** The counters as {@link Facts#holds} takes them. */
    final int[] forHas;

    final int[] forLacks;
    /** The counters that have changed since their arcs were last followed. */
    final BitSet changed = new BitSet();

    private final Worklist waiting;

    Flood(StageGraph graph, int[] in, int[] forHas, int[] forLacks) {
        this.graph = graph;
        this.in = in;
        this.forHas = forHas;
        this.forLacks = forLacks;
        sets = graph.sets;
        waiting = new Worklist(graph.size);
        graph.budget.spend(8 + (graph.size + forHas.length) / 16);
    }

    /** Whether an arc whose test holds, and that has a new fact, is followed. */
    abstract boolean passes(StageArc arc);

    /** The settings of a zone from which arcs are followed: those in which the hero has not certainly won. */
    int leaving(int zone) {
        Requirement won = graph.won[zone];
        return won == Requirement.NEVER ? in[zone] : sets.without(in[zone], graph.facts.holds(won, forLacks, forHas));
    }

    /** Follows an arc from settings that pass its test. */
    void arrive(StageArc arc, int allowed) {
        add(arc.to, arc.after(sets, allowed, forHas));
    }

    /** Whether the rest need not be found. */
    boolean isDone() {
        return false;
    }

    /** Says whether the zone's set grew. */
    final boolean add(int zone, int set) {
        int larger = sets.or(in[zone], set);
        if (larger == in[zone]) {
            return false;
        }
        in[zone] = larger;
        waiting.add(zone);
        return true;
    }

    final void spread() {
        boolean goesOn = true;
        while (goesOn) {
            goesOn = !isDone() && step();
        }
    }

    /** Follows the arcs of one zone or one counter; false if there is none left. */
    final boolean step() {
        int counter = waiting.isEmpty() ? changed.nextSetBit(0) : Facts.NONE;
        if (counter != Facts.NONE) {
            changed.clear(counter);
        } else if (waiting.isEmpty()) {
            return false;
        }
        int[] arcs = counter == Facts.NONE ? graph.leaving[waiting.remove()] : graph.concerned[counter];
        graph.budget.spend(1 + arcs.length);
        for (int arc : arcs) {
            follow(graph.arcs.get(arc));
        }
        return true;
    }

    private void follow(StageArc arc) {
        boolean isNew = arc.isNewTo(forHas);
        if (in[arc.from] != FALSE
                && (isNew || (in[arc.to] != TRUE && (arc.to != arc.from || arc.changes.length > 0)))) {
            graph.budget.spend(1 + arc.test.size / 4);
            int allowed = sets.and(leaving(arc.from), graph.facts.holds(arc.test, forHas, forLacks));
            if (allowed != FALSE && (!isNew || passes(arc))) {
                arrive(arc, allowed);
            }
        }
    }
}
