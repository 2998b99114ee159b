package dev.temples.solve;

import java.util.Arrays;

/** Which nodes every way from a root to a node must pass, by the iterative method of Cooper, Harvey and Kennedy. */
final class Dominators {
    private final int[] first;
    private final int[] size;

    Dominators(int[][] successors, int root) {
        int[] postorder = Graphs.postorder(successors, root, root + 1);
        int[] parent = parents(Graphs.reversed(successors), postorder);
        // Numbers the tree so that a node's descendants follow it, which makes a query two comparisons.
        size = new int[successors.length];
        for (int node : postorder) {
            size[node]++;
            size[parent[node]] += node == root ? 0 : size[node];
        }
        first = new int[successors.length];
        Arrays.fill(first, Board.NONE);
        first[root] = 0;
        int[] used = new int[successors.length];
        for (int i = postorder.length - 2; i >= 0; i--) {
            int node = postorder[i];
            first[node] = first[parent[node]] + 1 + used[parent[node]];
            used[parent[node]] += size[node];
        }
    }

    /** Whether both are reached and every way to the node passes the gate. A node dominates itself. */
    boolean dominates(int gate, int node) {
        return first[gate] <= first[node] && first[node] < first[gate] + size[gate];
    }

    private static int[] parents(int[][] predecessors, int[] postorder) {
        int[] rank = new int[predecessors.length];
        for (int i = 0; i < postorder.length; i++) {
            rank[postorder[i]] = i;
        }
        int[] parent = new int[predecessors.length];
        Arrays.fill(parent, Board.NONE);
        int root = postorder[postorder.length - 1];
        parent[root] = root;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = postorder.length - 2; i >= 0; i--) {
                int common = Board.NONE;
                for (int before : predecessors[postorder[i]]) {
                    if (parent[before] != Board.NONE) {
                        common = common == Board.NONE ? before : meet(before, common, parent, rank);
                    }
                }
                changed |= parent[postorder[i]] != common;
                parent[postorder[i]] = common;
            }
        }
        return parent;
    }

    private static int meet(int one, int other, int[] parent, int[] rank) {
        int a = one;
        int b = other;
        while (a != b) {
            if (rank[a] < rank[b]) {
                a = parent[a];
            } else {
                b = parent[b];
            }
        }
        return a;
    }
}
