package dev.temples.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the cheapest regions of a {@link Terrain}.
 *
 * <p>It decides nodes from the root outwards, each in or out. Parts of the undecided rest that no arc joins cannot affect
 * each other's cost, so each is solved alone and remembered, and their costs are added. On a tree that is one pass, and
 * only loops make it branch twice over the same ground.
 */
final class RegionSearch {
    private static final int DEEPEST = 600;
    private static final byte UNDECIDED = 0;
    private static final byte IN = 1;
    private static final byte OUT = 2;

    private final Terrain terrain;
    private final Budget budget;
    private final long giveUpAt;
    private final byte[] status;
    private final int[] decided;
    private final int[] stamps;
    private final int[] queue;
    private final Map<BitSet, List<Tally>> solved = new HashMap<>();
    private int decidedCount;
    private int stamp;

    private RegionSearch(Terrain terrain, Budget budget, long allowance) {
        this.terrain = terrain;
        this.budget = budget;
        giveUpAt = budget.spent() + allowance;
        status = new byte[terrain.nodes()];
        decided = new int[terrain.nodes()];
        stamps = new int[terrain.nodes()];
        queue = new int[terrain.nodes()];
    }

    /**
     * A region that costs no more than this, or empty if there is none. The answer can only err towards a region: a
     * part too deep for the stack, or met after the allowance of steps, counts as costing less than anything.
     */
    static Optional<BitSet> within(Terrain terrain, int root, int keys, int bombs, Budget budget, long allowance) {
        for (Tally tally : new RegionSearch(terrain, budget, allowance).cheapest(root)) {
            if (tally.keys <= keys && tally.bombs <= bombs) {
                BitSet region = tally.nodes();
                Trimmer.trim(terrain, root, region, new long[] {keys - tally.keys, bombs - tally.bombs});
                return Optional.of(region);
            }
        }
        return Optional.empty();
    }

    private List<Tally> cheapest(int root) {
        for (int node : Graphs.members(terrain.forbidden)) {
            if (status[node] == UNDECIDED && !exclude(node)) {
                return List.of();
            }
        }
        int[] all = new int[terrain.nodes()];
        for (int node = 0; node < all.length; node++) {
            all[node] = node;
        }
        return status[root] == OUT ? List.of() : solveRest(all, include(root, Tally.NOTHING), 0);
    }

    private List<Tally> solveRest(int[] nodes, Tally soFar, int depth) {
        List<Tally> best = List.of(includeHarmless(nodes, soFar));
        for (int[] part : parts(nodes)) {
            List<Tally> ofPart = solvePart(part, depth + 1);
            budget.spend(best.size() * ofPart.size());
            best = Tally.sums(best, ofPart);
            if (best.isEmpty()) {
                break;
            }
        }
        return best;
    }

    private List<Tally> solvePart(int[] part, int depth) {
        BitSet key = new BitSet();
        int chosen = Board.NONE;
        boolean required = false;
        for (int node : part) {
            key.set(2 * node);
            required |= terrain.required.get(node);
            for (Terrain.Arc arc : arcs(node)) {
                if (status[arc.from()] == IN || status[arc.to()] == IN) {
                    key.set(2 * arc.other(node) + 1);
                }
            }
            if (isNext(node) && (chosen == Board.NONE || degree(node) > degree(chosen))) {
                chosen = node;
            }
        }
        if (chosen == Board.NONE) {
            return required ? List.of() : List.of(Tally.NOTHING);
        }
        List<Tally> best = solved.get(key);
        if (best == null) {
            best = depth > DEEPEST || budget.spent() > giveUpAt ? List.of(Tally.UNKNOWN) : branch(part, chosen, depth);
            solved.put(key, best);
        }
        return best;
    }

    private List<Tally> branch(int[] part, int node, int depth) {
        int mark = decidedCount;
        List<Tally> best = new ArrayList<>();
        if (exclude(node)) {
            best.addAll(solveRest(part, Tally.NOTHING, depth));
        }
        undo(mark);
        for (Tally tally : solveRest(part, include(node, Tally.NOTHING), depth)) {
            Tally.keepIfBest(best, tally);
        }
        undo(mark);
        return best;
    }

    /**
     * Takes in each next node that forces nothing and costs nothing. That is sound because a larger region only makes
     * it cheaper still, and it makes no other node dearer or harder to reach.
     */
    private Tally includeHarmless(int[] nodes, Tally soFar) {
        Tally tally = soFar;
        int examined = decidedCount;
        for (int node : nodes) {
            tally = isHarmless(node) ? include(node, tally) : tally;
        }
        for (; examined < decidedCount; examined++) {
            for (Terrain.Arc arc : arcs(decided[examined])) {
                int other = arc.other(decided[examined]);
                tally = isHarmless(other) ? include(other, tally) : tally;
            }
        }
        return tally;
    }

    private boolean isHarmless(int node) {
        if (status[node] != UNDECIDED || !isNext(node)) {
            return false;
        }
        for (Terrain.Arc arc : arcs(node)) {
            if (arc.forced() && arc.from() == node && status[arc.to()] == UNDECIDED) {
                return false;
            }
        }
        return price(node, Board.KEY) <= 0 && price(node, Board.BOMB) <= 0;
    }

    private boolean isNext(int node) {
        for (Terrain.Arc arc : arcs(node)) {
            if (status[arc.from()] == IN) {
                return true;
            }
        }
        return false;
    }

    private int degree(int node) {
        int degree = 0;
        for (Terrain.Arc arc : arcs(node)) {
            degree += status[arc.other(node)] == UNDECIDED ? 1 : 0;
        }
        return degree;
    }

    /** What an undecided node adds to the region as it stands. */
    private int price(int node, int opener) {
        int price = terrain.cost[opener][node];
        for (Terrain.Arc arc : arcs(node)) {
            price -= arc.saves() == opener && status[arc.other(node)] == IN ? 1 : 0;
        }
        return price;
    }

    /** Takes a node in with all that it forces. None of that is out, or {@link #exclude} would have put it out too. */
    private Tally include(int first, Tally soFar) {
        int next = decidedCount;
        Tally tally = soFar.plus(first, price(first, Board.KEY), price(first, Board.BOMB));
        decide(first, IN);
        for (; next < decidedCount; next++) {
            for (Terrain.Arc arc : arcs(decided[next])) {
                int node = arc.to();
                if (arc.forced() && status[node] == UNDECIDED) {
                    tally = tally.plus(node, price(node, Board.KEY), price(node, Board.BOMB));
                    decide(node, IN);
                }
            }
        }
        return tally;
    }

    /** Puts a node out with all that would force it in. Fails if one of those is required. */
    private boolean exclude(int first) {
        int next = decidedCount;
        decide(first, OUT);
        for (; next < decidedCount; next++) {
            if (terrain.required.get(decided[next])) {
                return false;
            }
            for (Terrain.Arc arc : arcs(decided[next])) {
                if (arc.forced() && status[arc.from()] == UNDECIDED) {
                    decide(arc.from(), OUT);
                }
            }
        }
        return true;
    }

    /** The undecided nodes, split into parts that no arc joins. */
    private List<int[]> parts(int[] nodes) {
        List<int[]> parts = new ArrayList<>();
        stamp++;
        for (int first : nodes) {
            if (status[first] != UNDECIDED || stamps[first] == stamp) {
                continue;
            }
            int size = 0;
            queue[size++] = first;
            stamps[first] = stamp;
            for (int next = 0; next < size; next++) {
                for (Terrain.Arc arc : arcs(queue[next])) {
                    int other = arc.other(queue[next]);
                    if (status[other] == UNDECIDED && stamps[other] != stamp) {
                        stamps[other] = stamp;
                        queue[size++] = other;
                    }
                }
            }
            parts.add(Arrays.copyOf(queue, size));
        }
        return parts;
    }

    private List<Terrain.Arc> arcs(int node) {
        List<Terrain.Arc> arcs = terrain.arcs.get(node);
        budget.spend(1 + arcs.size() / 4);
        return arcs;
    }

    private void decide(int node, byte decision) {
        status[node] = decision;
        decided[decidedCount++] = node;
    }

    private void undo(int mark) {
        while (decidedCount > mark) {
            status[decided[--decidedCount]] = UNDECIDED;
        }
    }
}
