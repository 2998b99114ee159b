package dev.temples.solve.regions;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The question that {@link RegionSearch} answers. A region is a set of nodes that arcs lead to from a root without
 * leaving it. In each of some measures it costs what its nodes cost, less one for each saving arc that lies within it.
 */
public final class RegionProblem {
    /** What an arc saves if it saves nothing. */
    public static final int NONE = -1;

    /**
     * A way between two nodes.
     *
     * @param forced whether a region that holds its tail must hold its head
     * @param saves the measure in which it saves one, or {@link #NONE}
     */
    record Arc(int from, int to, boolean forced, int saves) {
        int other(int end) {
            return end == from ? to : from;
        }
    }

    /** By measure, then by node. */
    public final int[][] cost;

    public final BitSet required = new BitSet();
    public final BitSet forbidden = new BitSet();

    /** By node, the arcs at either end of which it lies. */
    final List<List<Arc>> arcs = new ArrayList<>();

    public RegionProblem(int nodes, int measures) {
        cost = new int[measures][nodes];
        for (int node = 0; node < nodes; node++) {
            arcs.add(new ArrayList<>(4));
        }
    }

    int nodes() {
        return arcs.size();
    }

    public void connect(int from, int to, boolean forced, int saves) {
        if (from != to) {
            Arc arc = new Arc(from, to, forced, saves);
            arcs.get(from).add(arc);
            arcs.get(to).add(arc);
        } else if (saves != NONE) {
            cost[saves][from]--;
        }
    }
}
