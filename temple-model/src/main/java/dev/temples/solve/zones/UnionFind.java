package dev.temples.solve.zones;

/** Numbers sorted into groups that only ever merge. The least member leads each. */
public final class UnionFind {
    private final int[] parent;

    public UnionFind(int size) {
        parent = new int[size];
        for (int i = 0; i < size; i++) {
            parent[i] = i;
        }
    }

    public int leader(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    public void join(int one, int other) {
        int first = leader(one);
        int second = leader(other);
        parent[Math.max(first, second)] = Math.min(first, second);
    }
}
