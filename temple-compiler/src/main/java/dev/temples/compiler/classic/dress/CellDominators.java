package dev.temples.compiler.classic.dress;

import dev.temples.internal.Dominators;
import java.util.ArrayList;
import java.util.List;

/** Which cells every route to a cell must pass, with all doors open. A route ends on entering a boss cell. */
final class CellDominators {
    private final List<CellNode> nodes;
    /** A node of its own that leads to each entrance. */
    private final int outside;

    private final Dominators tree;

    CellDominators(List<CellNode> nodes, List<CellNode> entrances) {
        this.nodes = nodes;
        outside = nodes.size();
        int[][] successors = new int[outside + 1][];
        for (CellNode node : nodes) {
            int[] nexts = new int[node.isBoss() ? 0 : node.out.size()];
            for (int i = 0; i < nexts.length; i++) {
                nexts[i] = node.out.get(i).to.index;
            }
            successors[node.index] = nexts;
        }
        successors[outside] = new int[entrances.size()];
        for (int i = 0; i < entrances.size(); i++) {
            successors[outside][i] = entrances.get(i).index;
        }
        tree = new Dominators(successors, outside);
    }

    /** The cell itself and then those that every route to it passes, back to the entrance; none if there is no route. */
    List<CellNode> of(CellNode node) {
        List<CellNode> guards = new ArrayList<>();
        for (int at = node.index; at != outside && tree.reaches(at); at = tree.parent(at)) {
            guards.add(nodes.get(at));
        }
        return guards;
    }

    /** Whether some route reaches the goal without entering the other cell. */
    boolean canAvoid(CellNode other, CellNode goal) {
        return tree.reaches(goal.index) && !tree.dominates(other.index, goal.index);
    }

    /** For each cell, the sum of its own weight and those of all that lie behind it. */
    long[] totals(long[] weights) {
        long[] totals = weights.clone();
        int[] order = tree.topDown();
        for (int i = order.length - 1; i > 0; i--) {
            if (tree.parent(order[i]) != outside) {
                totals[tree.parent(order[i])] += totals[order[i]];
            }
        }
        return totals;
    }
}
