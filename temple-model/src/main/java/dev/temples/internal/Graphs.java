package dev.temples.internal;

import java.util.Arrays;
import java.util.BitSet;

/** Walks over a graph given as each node's successors. None recurses, since a temple can be 20,000 rooms deep. */
public final class Graphs {
    private static final int NONE = -1;

    private Graphs() {}

    /** For each node, the number of its strongly connected component. */
    public static int[] components(int[][] successors) {
        int nodes = successors.length;
        int[] finished = postorder(successors, 0, nodes);
        int[][] predecessors = reversed(successors);
        int[] component = new int[nodes];
        Arrays.fill(component, NONE);
        int[] stack = new int[nodes];
        int count = 0;
        for (int i = nodes - 1; i >= 0; i--) {
            if (component[finished[i]] != NONE) {
                continue;
            }
            int top = 0;
            stack[top++] = finished[i];
            component[finished[i]] = count;
            while (top > 0) {
                for (int before : predecessors[stack[--top]]) {
                    if (component[before] == NONE) {
                        component[before] = count;
                        stack[top++] = before;
                    }
                }
            }
            count++;
        }
        return component;
    }

    /** How many components there are. */
    public static int count(int[] components) {
        int count = 0;
        for (int component : components) {
            count = Math.max(count, component + 1);
        }
        return count;
    }

    /** The nodes that the roots in this range reach, in the order in which a depth-first walk leaves them. */
    public static int[] postorder(int[][] successors, int firstRoot, int endRoot) {
        int[] order = new int[successors.length];
        int[] stack = new int[successors.length];
        int[] tried = new int[successors.length];
        boolean[] seen = new boolean[successors.length];
        int count = 0;
        for (int root = firstRoot; root < endRoot; root++) {
            int top = 0;
            if (!seen[root]) {
                seen[root] = true;
                stack[top++] = root;
            }
            while (top > 0) {
                int node = stack[top - 1];
                if (tried[node] == successors[node].length) {
                    order[count++] = stack[--top];
                    continue;
                }
                int next = successors[node][tried[node]++];
                if (!seen[next]) {
                    seen[next] = true;
                    stack[top++] = next;
                }
            }
        }
        return Arrays.copyOf(order, count);
    }

    /** Each node's predecessors. */
    public static int[][] reversed(int[][] successors) {
        int[] counts = new int[successors.length];
        for (int[] nexts : successors) {
            for (int next : nexts) {
                counts[next]++;
            }
        }
        int[][] predecessors = new int[successors.length][];
        for (int node = 0; node < counts.length; node++) {
            predecessors[node] = new int[counts[node]];
        }
        for (int node = 0; node < counts.length; node++) {
            for (int next : successors[node]) {
                predecessors[next][--counts[next]] = node;
            }
        }
        return predecessors;
    }

    /** A copy of the array, with one more value at its end. */
    public static int[] with(int[] values, int value) {
        int[] longer = Arrays.copyOf(values, values.length + 1);
        longer[values.length] = value;
        return longer;
    }

    /** The set as an ascending array. */
    public static int[] members(BitSet set) {
        int[] members = new int[set.cardinality()];
        for (int i = 0, member = -1; i < members.length; i++) {
            member = set.nextSetBit(member + 1);
            members[i] = member;
        }
        return members;
    }
}
