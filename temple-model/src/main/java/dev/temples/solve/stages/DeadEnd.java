package dev.temples.solve.stages;

import static dev.temples.solve.symbolic.Diagrams.FALSE;
import static dev.temples.solve.symbolic.Diagrams.TRUE;

import dev.temples.internal.Graphs;
import dev.temples.logic.Requirement;
import java.util.BitSet;

/**
 * What must be true of a dead end that holds one zone, given bounds on its counters. A hero in it can gain no new fact,
 * so each arc that certainly passes leads to a zone that it holds too, and brings only facts that the hero has.
 */
final class DeadEnd extends Flood {
    final int zone;
    /** The facts that the hero is known to have, and the items that those gave. */
    final int[] sums;

    private final BitSet cleared;
    private boolean isImpossible;

    /** @param cleared zones that no dead end holds */
    DeadEnd(Stage first, int zone, BitSet cleared) {
        super(first.graph, new int[first.graph.size], first.counts.clone(), PlayTarget.noLimits(first.graph));
        this.zone = zone;
        this.cleared = cleared;
        sums = first.counts.clone();
        add(zone, TRUE);
    }

    private DeadEnd(DeadEnd other) {
        super(other.graph, other.in.clone(), other.forHas.clone(), other.forLacks.clone());
        zone = other.zone;
        cleared = other.cleared;
        sums = other.sums.clone();
        changed.or(other.changed);
        isImpossible = other.isImpossible;
    }

    int[] least() {
        return forHas;
    }

    int[] most() {
        return forLacks;
    }

    private void assumeAtLeast(int counter, int count) {
        forHas[counter] = Math.max(forHas[counter], count);
        changed.set(counter);
        isImpossible |= forHas[counter] > forLacks[counter];
    }

    /** Returns the case in which a counter is above a limit, and leaves this one as that in which it is not. */
    DeadEnd splitOn(int counter, int limit) {
        DeadEnd above = new DeadEnd(this);
        above.assumeAtLeast(counter, limit + 1);
        forLacks[counter] = Math.min(forLacks[counter], limit);
        assumeAtLeast(counter, 0);
        return above;
    }

    /** Draws all that follows, and says whether such a dead end may still exist. */
    boolean settle() {
        spread();
        for (int goal : Graphs.members(graph.goalZones)) {
            isImpossible |= in[goal] != FALSE && graph.facts.holds(graph.won[goal], forHas, forLacks) != FALSE;
        }
        return !isImpossible;
    }

    /**
     * Lowers limits so far that, with no fact {@code undecided}, no arc leads out or brings a new fact, and no goal is
     * met. The undecided facts are those whose absence could open such a test.
     */
    void closeOff(int[] limits, BitSet undecided) {
        for (int held = 0; held < graph.size; held++) {
            if (in[held] != FALSE) {
                graph.budget.spend(graph.leaving[held].length);
                closeOff(graph.won[held], limits, undecided);
                for (int number : graph.leaving[held]) {
                    StageArc arc = graph.arcs.get(number);
                    if (in[arc.to] == FALSE || arc.isNewTo(forHas)) {
                        closeOff(arc.test, limits, undecided);
                    }
                }
            }
        }
    }

    private void closeOff(Requirement test, int[] limits, BitSet undecided) {
        graph.budget.spend(test.size);
        if (graph.facts.holds(test, forHas, forLacks) == graph.facts.holds(test, forLacks, forHas)) {
            return;
        }
        if (test.fewer) {
            undecided.set(test.subject);
        } else if (test.kind == Requirement.Kind.ITEM) {
            limits[test.subject] = Math.min(limits[test.subject], test.count - 1);
        }
        for (Requirement part : test.parts) {
            closeOff(part, limits, undecided);
        }
    }

    @Override
    boolean passes(StageArc arc) {
        for (int fact : arc.facts) {
            graph.facts.gain(fact, sums);
            assumeAtLeast(fact, 1);
            for (int item : graph.facts.items[fact]) {
                assumeAtLeast(item, sums[item]);
            }
            for (int other : graph.facts.implied[fact]) {
                assumeAtLeast(other, sums[other]);
            }
        }
        return true;
    }

    /** No hero in a dead end has won. */
    @Override
    int leaving(int from) {
        return in[from];
    }

    @Override
    void arrive(StageArc arc, int allowed) {
        add(arc.to, allowed);
        if (cleared.get(arc.to)) {
            graph.fired.add(StageShortcut.CLEARED_ZONE);
            isImpossible = true;
        }
    }

    @Override
    boolean isDone() {
        return isImpossible;
    }
}
