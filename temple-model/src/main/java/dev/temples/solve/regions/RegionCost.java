package dev.temples.solve.regions;

import static dev.temples.solve.regions.RegionProblem.NONE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** What a set of nodes costs. It remembers the nodes as a tree, so that adding two costs copies none. */
final class RegionCost {
    /** By measure. */
    final long[] amounts;

    private final int node;
    private final @Nullable RegionCost left;
    private final @Nullable RegionCost right;

    private RegionCost(long[] amounts, int node, @Nullable RegionCost left, @Nullable RegionCost right) {
        this.amounts = amounts;
        this.node = node;
        this.left = left;
        this.right = right;
    }

    /** No nodes, at this cost in every measure. */
    static RegionCost flat(int measures, long amount) {
        long[] amounts = new long[measures];
        Arrays.fill(amounts, amount);
        return new RegionCost(amounts, NONE, null, null);
    }

    /** Takes over the array. */
    RegionCost plus(int newNode, long[] price) {
        for (int i = 0; i < price.length; i++) {
            price[i] += amounts[i];
        }
        return new RegionCost(price, newNode, this, null);
    }

    RegionCost plus(RegionCost other) {
        long[] sum = amounts.clone();
        for (int i = 0; i < sum.length; i++) {
            sum[i] += other.amounts[i];
        }
        return new RegionCost(sum, NONE, this, other);
    }

    boolean isWithin(long[] limits) {
        for (int i = 0; i < amounts.length; i++) {
            if (amounts[i] > limits[i]) {
                return false;
            }
        }
        return true;
    }

    BitSet nodes() {
        BitSet nodes = new BitSet();
        Deque<RegionCost> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            RegionCost cost = pending.pop();
            if (cost.node != NONE) {
                nodes.set(cost.node);
            }
            if (cost.left != null) {
                pending.push(cost.left);
            }
            if (cost.right != null) {
                pending.push(cost.right);
            }
        }
        return nodes;
    }
}
