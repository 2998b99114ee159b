package dev.temples.internal;

import java.util.Arrays;

/**
 * Which nodes every path from a root to a node must pass. It is Lengauer and Tarjan's method with path compression,
 * which stays near linear on any graph, and it does not recurse, since a temple can be 20,000 rooms deep.
 */
public final class Dominators {
    /** The parent of the root, or of a node that the root does not reach. */
    public static final int NONE = -1;

    private final int[] parent;
    private final int[] first;
    private final int[] size;
    private final int[] topDown;

    /** The dominator tree of a graph given as each node's successors. */
    public Dominators(int[][] successors, int root) {
        int nodes = successors.length;
        int[] number = new int[nodes];
        int[] treeParent = new int[nodes];
        topDown = preorder(successors, root, number, treeParent);
        int[] dominator = immediateDominators(Graphs.reversed(successors), topDown, number, treeParent);
        parent = new int[nodes];
        Arrays.fill(parent, NONE);
        size = new int[nodes];
        for (int i = topDown.length - 1; i > 0; i--) {
            int node = topDown[i];
            parent[node] = topDown[dominator[i]];
            size[parent[node]] += ++size[node];
        }
        size[root]++;
        // Numbers the tree so that a node's descendants follow it, which makes a query two comparisons.
        first = new int[nodes];
        Arrays.fill(first, NONE);
        first[root] = 0;
        int[] used = new int[nodes];
        for (int i = 1; i < topDown.length; i++) {
            int node = topDown[i];
            first[node] = first[parent[node]] + 1 + used[parent[node]];
            used[parent[node]] += size[node];
        }
    }

    /** Whether the root reaches the node. */
    public boolean reaches(int node) {
        return first[node] != NONE;
    }

    /** Whether both are reached and every path to the node passes the gate. A node dominates itself. */
    public boolean dominates(int gate, int node) {
        return first[gate] <= first[node] && first[node] < first[gate] + size[gate];
    }

    /** The last other node that every path to this one passes. */
    public int parent(int node) {
        return parent[node];
    }

    /** The reached nodes, each after all that dominate it. */
    public int[] topDown() {
        return topDown.clone();
    }

    /** Fills in each node's depth-first number and, by number, its parent in the depth-first tree. */
    private static int[] preorder(int[][] successors, int root, int[] number, int[] treeParent) {
        Arrays.fill(number, NONE);
        int[] order = new int[successors.length];
        int[] tried = new int[successors.length];
        int count = 1;
        order[0] = root;
        number[root] = 0;
        treeParent[0] = NONE;
        for (int at = 0; at != NONE; ) {
            int[] nexts = successors[order[at]];
            if (tried[at] == nexts.length) {
                at = treeParent[at];
                continue;
            }
            int next = nexts[tried[at]++];
            if (number[next] == NONE) {
                number[next] = count;
                order[count] = next;
                treeParent[count] = at;
                at = count++;
            }
        }
        return Arrays.copyOf(order, count);
    }

    /** Works on depth-first numbers throughout. */
    private static int[] immediateDominators(int[][] predecessors, int[] order, int[] number, int[] treeParent) {
        int count = order.length;
        int[] semi = new int[count];
        int[] least = new int[count];
        int[] ancestor = new int[count];
        int[] bucket = new int[count];
        int[] nextInBucket = new int[count];
        int[] dominator = new int[count];
        int[] stack = new int[count];
        for (int i = 0; i < count; i++) {
            semi[i] = i;
            least[i] = i;
            ancestor[i] = NONE;
            bucket[i] = NONE;
        }
        for (int i = count - 1; i > 0; i--) {
            for (int before : predecessors[order[i]]) {
                if (number[before] != NONE) {
                    semi[i] = Math.min(semi[i], semi[leastAbove(number[before], ancestor, least, semi, stack)]);
                }
            }
            nextInBucket[i] = bucket[semi[i]];
            bucket[semi[i]] = i;
            int above = treeParent[i];
            ancestor[i] = above;
            for (int waiting = bucket[above]; waiting != NONE; waiting = nextInBucket[waiting]) {
                int best = leastAbove(waiting, ancestor, least, semi, stack);
                dominator[waiting] = semi[best] < semi[waiting] ? best : above;
            }
            bucket[above] = NONE;
        }
        for (int i = 1; i < count; i++) {
            if (dominator[i] != semi[i]) {
                dominator[i] = dominator[dominator[i]];
            }
        }
        return dominator;
    }

    /** The node with the least semidominator between this one and the root of its tree so far; compresses that path. */
    private static int leastAbove(int node, int[] ancestor, int[] least, int[] semi, int[] stack) {
        int top = 0;
        for (int at = node; ancestor[at] != NONE && ancestor[ancestor[at]] != NONE; at = ancestor[at]) {
            stack[top++] = at;
        }
        while (top > 0) {
            int at = stack[--top];
            if (semi[least[ancestor[at]]] < semi[least[at]]) {
                least[at] = least[ancestor[at]];
            }
            ancestor[at] = ancestor[ancestor[at]];
        }
        return least[node];
    }
}
