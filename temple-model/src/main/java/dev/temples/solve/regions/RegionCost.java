package dev.temples.solve.regions;

import static dev.temples.solve.regions.RegionProblem.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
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

    /** The best of all ways to pick one cost from each list. */
    static List<RegionCost> sums(List<RegionCost> some, List<RegionCost> others) {
        List<RegionCost> best = new ArrayList<>(some.size() + others.size());
        for (RegionCost one : some) {
            for (RegionCost other : others) {
                long[] sum = new long[one.amounts.length];
                for (int i = 0; i < sum.length; i++) {
                    sum[i] = one.amounts[i] + other.amounts[i];
                }
                keepIfBest(best, new RegionCost(sum, NONE, one, other));
            }
        }
        return best;
    }

    /** Keeps the list to costs that no other beats in every measure. Of equals, the first stays. */
    static void keepIfBest(List<RegionCost> best, RegionCost cost) {
        for (int i = best.size() - 1; i >= 0; i--) {
            RegionCost rival = best.get(i);
            if (rival.isWithin(cost.amounts)) {
                return;
            }
            if (cost.isWithin(rival.amounts)) {
                best.remove(i);
            }
        }
        best.add(cost);
    }
}
