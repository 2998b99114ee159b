package dev.temples.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The question that {@link RegionSearch} answers. A region is a set of nodes that arcs lead to from a root without
 * leaving it. It costs what its nodes cost, in keys and in Bombs, less one for each saving arc that lies within it.
 */
final class Terrain {
    /**
     * A way between two nodes.
     *
     * @param forced whether a region that holds its tail must hold its head
     * @param saves the opener that it saves one of, or {@link Board#NONE}
     */
    record Arc(int from, int to, boolean forced, int saves) {
        int other(int end) {
            return end == from ? to : from;
        }
    }

    /** By opener, then by node. */
    final int[][] cost;
    /** By node, the arcs at either end of which it lies. */
    final List<List<Arc>> arcs = new ArrayList<>();

    final BitSet required = new BitSet();
    final BitSet forbidden = new BitSet();

    Terrain(int nodes) {
        cost = new int[Board.OPENERS][nodes];
        for (int node = 0; node < nodes; node++) {
            arcs.add(new ArrayList<>(4));
        }
    }

    int nodes() {
        return arcs.size();
    }

    void connect(int from, int to, boolean forced, int saves) {
        if (from != to) {
            Arc arc = new Arc(from, to, forced, saves);
            arcs.get(from).add(arc);
            arcs.get(to).add(arc);
        } else if (saves != Board.NONE) {
            cost[saves][from]--;
        }
    }
}
