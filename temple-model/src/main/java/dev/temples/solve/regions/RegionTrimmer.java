package dev.temples.solve.regions;

import dev.temples.internal.BreadthFirst;
import dev.temples.solve.regions.RegionProblem.Arc;
import java.util.BitSet;

/** Takes from a region the outer nodes that it can do without, so that the play into it is short. */
final class RegionTrimmer {
    private RegionTrimmer() {}

    /** Removes nodes for as long as the region stays whole and its cost rises by no more than the slack. */
    static void trim(RegionProblem problem, int root, BitSet region, long[] slack) {
        int[] children = new int[problem.nodes()];
        BreadthFirst tree = new BreadthFirst(problem.nodes()).start(root);
        while (tree.hasNext()) {
            int node = tree.next();
            for (Arc arc : problem.arcs.get(node)) {
                children[node] += region.get(arc.to()) && tree.reach(arc.to()) ? 1 : 0;
            }
        }
        for (int i = tree.count() - 1; i > 0; i--) {
            int node = tree.node(i);
            if (children[node] == 0 && !problem.required.get(node) && remove(problem, node, region, slack)) {
                children[tree.parent(node)]--;
            }
        }
    }

    private static boolean remove(RegionProblem problem, int node, BitSet region, long[] slack) {
        long[] left = slack.clone();
        for (Arc arc : problem.arcs.get(node)) {
            if (!region.get(arc.other(node))) {
                continue;
            }
            if (arc.forced() && arc.to() == node) {
                return false;
            }
            if (arc.saves() != RegionProblem.NONE) {
                left[arc.saves()] -= arc.amount();
            }
        }
        for (int measure = 0; measure < left.length; measure++) {
            left[measure] += problem.cost[measure][node];
            if (left[measure] < 0) {
                return false;
            }
        }
        System.arraycopy(left, 0, slack, 0, left.length);
        region.clear(node);
        return true;
    }
}
