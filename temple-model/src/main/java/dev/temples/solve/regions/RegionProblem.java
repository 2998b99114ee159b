package dev.temples.solve.regions;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The question that {@link RegionFinder} answers. A region is a set of nodes that arcs lead to from a root without
 * leaving it. In each of some measures it costs what its nodes cost, less what each arc within it saves.
 */
public final class RegionProblem {
    /** What an arc saves if it saves nothing. */
    public static final int NONE = -1;

    /**
     * A way between two nodes.
     *
     * @param forced whether a region that holds its tail must hold its head
     * @param saves the measure in which it saves, or {@link #NONE}
     * @param amount how much it saves
     */
    record Arc(int from, int to, boolean forced, int saves, int amount) {
        int other(int end) {
            return end == from ? to : from;
        }
    }

    /** By measure, then by node. */
    public final long[][] cost;

    public final BitSet required = new BitSet();
    public final BitSet forbidden = new BitSet();

    /** By node, the arcs at either end of which it lies. */
    final List<List<Arc>> arcs = new ArrayList<>();

    public RegionProblem(int nodes, int measures) {
        cost = new long[measures][nodes];
        for (int node = 0; node < nodes; node++) {
            arcs.add(new ArrayList<>(4));
        }
    }

    int nodes() {
        return arcs.size();
    }

    /** An arc that saves does so by one. */
    public void connect(int from, int to, boolean forced, int saves) {
        if (from != to) {
            add(new Arc(from, to, forced, saves, 1));
        } else if (saves != NONE) {
            cost[saves][from]--;
        }
    }

    /** The same problem in one measure, the weighted sum of these. */
    RegionProblem weighted(int[] weights) {
        RegionProblem sum = new RegionProblem(nodes(), 1);
        sum.required.or(required);
        sum.forbidden.or(forbidden);
        for (int node = 0; node < nodes(); node++) {
            for (int measure = 0; measure < weights.length; measure++) {
                sum.cost[0][node] += weights[measure] * cost[measure][node];
            }
            for (Arc arc : arcs.get(node)) {
                if (arc.from() == node) {
                    sum.add(arc.saves() == NONE ? arc : new Arc(node, arc.to(), arc.forced(), 0, weights[arc.saves()]));
                }
            }
        }
        return sum;
    }

    private void add(Arc arc) {
        arcs.get(arc.from()).add(arc);
        arcs.get(arc.to()).add(arc);
    }
}
