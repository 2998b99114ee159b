package dev.temples.solve.regions;

import static dev.temples.solve.regions.RegionProblem.NONE;

import dev.temples.solve.regions.RegionProblem.Arc;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Takes out of a problem each node that has one neighbour, so that a tree of any depth costs one pass.
 *
 * <p>Such a leaf can be in a region only with its neighbour, and nothing else depends on it. If it must come with the
 * neighbour, or costs nothing in any measure, the neighbour takes over its cost. If it cannot come, or saves nothing in
 * any measure, it is left out. A leaf that costs in one measure and saves in another is a real choice, and stays.
 */
final class LeafFolding {
    /** As in the problem, for the nodes that are left. */
    final long[][] cost;

    final BitSet required;
    final BitSet forbidden;
    final BitSet folded = new BitSet();

    /** Whether a required node turned out to be impossible. */
    boolean impossible;

    private final RegionProblem problem;
    /** The folded nodes that come with their neighbours, in the order folded, each followed by that neighbour. */
    private final int[] followers;

    private int followersEnd;

    LeafFolding(RegionProblem problem, int root) {
        this.problem = problem;
        int nodes = problem.nodes();
        cost = new long[problem.cost.length][];
        for (int measure = 0; measure < cost.length; measure++) {
            cost[measure] = problem.cost[measure].clone();
        }
        required = (BitSet) problem.required.clone();
        forbidden = (BitSet) problem.forbidden.clone();
        followers = new int[2 * nodes];
        int[] neighbours = countNeighbours();
        for (int first = 0; first < nodes; first++) {
            for (int node = first; node != NONE && node != root && neighbours[node] == 1 && !folded.get(node); ) {
                node = fold(node);
                if (node != NONE) {
                    neighbours[node]--;
                }
            }
        }
    }

    /** Adds to a region of what is left the folded nodes that come with it. */
    void unfold(BitSet region) {
        for (int i = followersEnd - 2; i >= 0; i -= 2) {
            region.set(followers[i], region.get(followers[i + 1]));
        }
    }

    private int[] countNeighbours() {
        int[] neighbours = new int[problem.nodes()];
        int[] countedFor = new int[problem.nodes()];
        Arrays.fill(countedFor, NONE);
        for (int node = 0; node < neighbours.length; node++) {
            for (Arc arc : problem.arcs.get(node)) {
                neighbours[node] += countedFor[arc.other(node)] == node ? 0 : 1;
                countedFor[arc.other(node)] = node;
            }
        }
        return neighbours;
    }

    /** Returns the neighbour, or {@link RegionProblem#NONE} if the leaf stays. */
    private int fold(int leaf) {
        int neighbour = NONE;
        boolean entered = false;
        boolean forced = false;
        long[] price = new long[cost.length];
        for (Arc arc : problem.arcs.get(leaf)) {
            if (!folded.get(arc.other(leaf))) {
                neighbour = arc.other(leaf);
                entered |= arc.to() == leaf;
                forced |= arc.to() == leaf && arc.forced();
                if (arc.saves() != NONE) {
                    price[arc.saves()] -= arc.amount();
                }
            }
        }
        boolean costs = false;
        boolean saves = false;
        for (int measure = 0; measure < price.length; measure++) {
            price[measure] += cost[measure][leaf];
            costs |= price[measure] > 0;
            saves |= price[measure] < 0;
        }
        if (!entered || forbidden.get(leaf)) {
            impossible |= required.get(leaf);
            forbidden.set(neighbour, forbidden.get(neighbour) || forced);
        } else if (forced || required.get(leaf) || (saves && !costs)) {
            required.set(neighbour, required.get(neighbour) || required.get(leaf));
            for (int measure = 0; measure < price.length; measure++) {
                cost[measure][neighbour] += price[measure];
            }
            followers[followersEnd++] = leaf;
            followers[followersEnd++] = neighbour;
        } else if (saves) {
            return NONE;
        }
        folded.set(leaf);
        return neighbour;
    }
}
