package dev.temples.internal;

import java.util.Arrays;

/**
 * A breadth-first search over nodes numbered from 0. The caller offers each node's edges, so it suits any graph and any
 * filter:
 *
 * <pre>{@code
 * BreadthFirst search = new BreadthFirst(nodes).start(root);
 * while (search.hasNext()) {
 *     for (Edge edge : edgesFrom(search.next())) {
 *         search.reach(edge.to, edge.number);
 *     }
 * }
 * }</pre>
 */
public final class BreadthFirst {
    /** The parent and the edge of a start, or of a node that was not reached. */
    public static final int NONE = -1;

    private final int[] order;
    /** For each node, its place in {@link #order} plus one, so that 0 is unreached. */
    private final int[] rank;

    private final int[] parent;
    private final int[] edge;
    private int count;
    private int visited;

    /** A search that has reached nothing yet. */
    public BreadthFirst(int nodes) {
        order = new int[nodes];
        rank = new int[nodes];
        parent = new int[nodes];
        edge = new int[nodes];
    }

    /** The finished search of a graph given as each node's successors. An edge's number is its place in that array. */
    public static BreadthFirst of(int[][] successors, int... starts) {
        BreadthFirst search = new BreadthFirst(successors.length);
        for (int start : starts) {
            search.start(start);
        }
        while (search.hasNext()) {
            int[] nexts = successors[search.next()];
            for (int i = 0; i < nexts.length; i++) {
                search.reach(nexts[i], i);
            }
        }
        return search;
    }

    /** Queues a node with no parent, unless it is reached already. A finished search may be started again. */
    public BreadthFirst start(int node) {
        add(node, NONE, NONE);
        return this;
    }

    /** Whether a reached node still waits for its edges to be offered. */
    public boolean hasNext() {
        return visited < count;
    }

    /** The nearest node that waits. */
    public int next() {
        return order[visited++];
    }

    /** Offers an edge from the node that {@link #next} gave last. True if its end is new. */
    public boolean reach(int node) {
        return reach(node, NONE);
    }

    /** The same, keeping the edge's number for {@link #edge}. */
    public boolean reach(int node, int edgeNumber) {
        return add(node, order[visited - 1], edgeNumber);
    }

    private boolean add(int node, int from, int by) {
        if (rank[node] != 0) {
            return false;
        }
        order[count++] = node;
        rank[node] = count;
        parent[node] = from;
        edge[node] = by;
        return true;
    }

    /** Whether the node was reached. */
    public boolean has(int node) {
        return rank[node] != 0;
    }

    /** How many nodes were reached. */
    public int count() {
        return count;
    }

    /** The node that was reached after this many others. */
    public int node(int place) {
        return order[place];
    }

    /** How many nodes were reached before this one; {@link #NONE} if it was not. */
    public int rank(int node) {
        return rank[node] - 1;
    }

    /** The reached nodes, nearest first. */
    public int[] nodes() {
        return Arrays.copyOf(order, count);
    }

    /** The node from which this one was first reached. */
    public int parent(int node) {
        return has(node) ? parent[node] : NONE;
    }

    /** The number of the edge by which this node was first reached. */
    public int edge(int node) {
        return has(node) ? edge[node] : NONE;
    }

    /** The nodes of a shortest path from a start to this one, both included; none if it was not reached. */
    public int[] pathTo(int node) {
        int length = 0;
        for (int at = has(node) ? node : NONE; at != NONE; at = parent[at]) {
            length++;
        }
        int[] path = new int[length];
        for (int at = node; length > 0; at = parent[at]) {
            path[--length] = at;
        }
        return path;
    }

    /** Forgets all that was reached, in time proportional to that, so that one search can serve many walks. */
    public BreadthFirst clear() {
        while (count > 0) {
            rank[order[--count]] = 0;
        }
        visited = 0;
        return this;
    }
}
