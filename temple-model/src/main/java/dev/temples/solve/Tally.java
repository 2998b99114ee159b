package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a set of nodes costs. It remembers the nodes as a tree, so that adding two tallies copies nothing. */
final class Tally {
    static final Tally NOTHING = new Tally(0, 0, Board.NONE, null, null);

    /** Stands for a part that was not solved: cheaper than any real one, yet far from overflowing when added up. */
    static final Tally UNKNOWN = new Tally(Integer.MIN_VALUE, Integer.MIN_VALUE, Board.NONE, null, null);

    final long keys;
    final long bombs;
    private final int node;
    private final @Nullable Tally left;
    private final @Nullable Tally right;

    private Tally(long keys, long bombs, int node, @Nullable Tally left, @Nullable Tally right) {
        this.keys = keys;
        this.bombs = bombs;
        this.node = node;
        this.left = left;
        this.right = right;
    }

    Tally plus(int newNode, int keyCost, int bombCost) {
        return new Tally(keys + keyCost, bombs + bombCost, newNode, this, null);
    }

    BitSet nodes() {
        BitSet nodes = new BitSet();
        Deque<Tally> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Tally tally = pending.pop();
            if (tally.node != Board.NONE) {
                nodes.set(tally.node);
            }
            if (tally.left != null) {
                pending.push(tally.left);
            }
            if (tally.right != null) {
                pending.push(tally.right);
            }
        }
        return nodes;
    }

    /** The best of all ways to pick one tally from each list. */
    static List<Tally> sums(List<Tally> some, List<Tally> others) {
        List<Tally> best = new ArrayList<>(some.size() + others.size());
        for (Tally one : some) {
            for (Tally other : others) {
                keepIfBest(best, new Tally(one.keys + other.keys, one.bombs + other.bombs, Board.NONE, one, other));
            }
        }
        return best;
    }

    /** Keeps the list to tallies that no other beats in both keys and Bombs. Of equals, the first stays. */
    static void keepIfBest(List<Tally> best, Tally tally) {
        for (int i = best.size() - 1; i >= 0; i--) {
            Tally rival = best.get(i);
            if (rival.keys <= tally.keys && rival.bombs <= tally.bombs) {
                return;
            }
            if (tally.keys <= rival.keys && tally.bombs <= rival.bombs) {
                best.remove(i);
            }
        }
        best.add(tally);
    }
}
