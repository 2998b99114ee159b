package dev.temples.solve;

import java.util.BitSet;

/** Takes from a region the outer nodes that it can do without, so that the play into it is short. */
final class Trimmer {
    private Trimmer() {}

    /** Removes nodes for as long as the region stays whole and its cost rises by no more than the slack. */
    static void trim(Terrain terrain, int root, BitSet region, long[] slack) {
        int[] order = new int[terrain.nodes()];
        int[] parent = new int[terrain.nodes()];
        int[] children = new int[terrain.nodes()];
        BitSet seen = new BitSet();
        seen.set(root);
        order[0] = root;
        int size = 1;
        for (int next = 0; next < size; next++) {
            for (Terrain.Arc arc : terrain.arcs.get(order[next])) {
                if (region.get(arc.to()) && !seen.get(arc.to())) {
                    seen.set(arc.to());
                    parent[arc.to()] = arc.from();
                    children[arc.from()]++;
                    order[size++] = arc.to();
                }
            }
        }
        for (int i = size - 1; i > 0; i--) {
            int node = order[i];
            if (children[node] == 0 && !terrain.required.get(node) && remove(terrain, node, region, slack)) {
                children[parent[node]]--;
            }
        }
    }

    private static boolean remove(Terrain terrain, int node, BitSet region, long[] slack) {
        long[] left = {
            slack[Board.KEY] + terrain.cost[Board.KEY][node], slack[Board.BOMB] + terrain.cost[Board.BOMB][node]
        };
        for (Terrain.Arc arc : terrain.arcs.get(node)) {
            if (!region.get(arc.other(node))) {
                continue;
            }
            if (arc.forced() && arc.to() == node) {
                return false;
            }
            if (arc.saves() != Board.NONE) {
                left[arc.saves()]--;
            }
        }
        if (left[Board.KEY] < 0 || left[Board.BOMB] < 0) {
            return false;
        }
        System.arraycopy(left, 0, slack, 0, left.length);
        region.clear(node);
        return true;
    }
}
