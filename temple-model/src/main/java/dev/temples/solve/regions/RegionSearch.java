package dev.temples.solve.regions;

import static dev.temples.solve.regions.RegionProblem.NONE;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.regions.RegionProblem.Arc;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest regions of a {@link RegionProblem}.
 *
 * <p>It decides nodes from the root outwards, each in or out. Parts of the undecided rest that no arc joins cannot affect
 * each other's cost, so each is solved alone and remembered, and their costs are added. Only loops make it branch twice
 * over the same nodes.
 */
final class RegionSearch {
    private static final int DEEPEST = 600;
    private static final byte UNDECIDED = 0;
    private static final byte IN = 1;
    private static final byte OUT = 2;

    private final RegionProblem problem;
    private final int root;
    private final LeafFolding rest;
    private final Budget budget;
    private final long giveUpAt;
    private final byte[] status;
    private final int[] decided;
    private final BreadthFirst walk;
    private final RegionCost nothing;
    private final Map<BitSet, List<RegionCost>> solved = new HashMap<>();
    private int decidedCount;
    private boolean gaveUp;

    /** A search that may take about this many steps. */
    RegionSearch(RegionProblem problem, int root, Budget budget, long allowance) {
        this.problem = problem;
        this.root = root;
        this.budget = budget;
        giveUpAt = budget.spent() + allowance;
        budget.spend((4L + problem.cost.length) * problem.nodes());
        rest = new LeafFolding(problem, root);
        status = new byte[problem.nodes()];
        decided = new int[problem.nodes()];
        walk = new BreadthFirst(problem.nodes());
        nothing = RegionCost.flat(problem.cost.length, 0);
    }

    /**
     * A region that costs no more than this in each measure, the cheapest if there is only one, or null if there is none. It may be asked once. The answer
     * can only err towards a region: a part too deep for the stack, or met after the allowance of steps, counts as
     * costing less than anything.
     */
    @Nullable
    BitSet within(long[] limits) {
        for (RegionCost cost : cheapest()) {
            if (cost.isWithin(limits)) {
                BitSet region = cost.nodes();
                rest.unfold(region);
                return region;
            }
        }
        return null;
    }

    /** Whether some part was left unsolved, so that a region that was found may be none. */
    boolean gaveUp() {
        return gaveUp;
    }

    boolean foldedAny() {
        return !rest.folded.isEmpty();
    }

    private List<RegionCost> cheapest() {
        int[] left = new int[problem.nodes() - rest.folded.cardinality()];
        for (int node = 0, count = 0; node < status.length; node++) {
            if (rest.folded.get(node)) {
                status[node] = OUT;
            } else {
                left[count++] = node;
            }
        }
        for (int node : Graphs.members(rest.forbidden)) {
            if (status[node] == UNDECIDED && !exclude(node)) {
                return List.of();
            }
        }
        return rest.impossible || status[root] == OUT ? List.of() : solveRest(left, include(root, nothing), 0);
    }

    private List<RegionCost> solveRest(int[] nodes, RegionCost soFar, int depth) {
        List<RegionCost> best = List.of(includeHarmless(nodes, soFar));
        for (int[] part : parts(nodes)) {
            List<RegionCost> ofPart = solvePart(part, depth + 1);
            best = sums(best, ofPart);
            if (best.isEmpty()) {
                break;
            }
        }
        return best;
    }

    /** The best of all ways to pick one cost from each list. */
    private List<RegionCost> sums(List<RegionCost> some, List<RegionCost> others) {
        List<RegionCost> best = new ArrayList<>(some.size() + others.size());
        for (RegionCost one : some) {
            if (best.size() > 1 && budget.spent() > giveUpAt) {
                return giveUp();
            }
            for (RegionCost other : others) {
                keepIfBest(best, one.plus(other));
            }
        }
        return best;
    }

    /** Keeps the list to costs that no other beats in every measure. Of equals, the first stays. */
    private void keepIfBest(List<RegionCost> best, RegionCost cost) {
        budget.spend(1 + best.size() / 2);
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

    private List<RegionCost> solvePart(int[] part, int depth) {
        BitSet key = new BitSet();
        int chosen = NONE;
        boolean required = false;
        for (int node : part) {
            key.set(2 * node);
            required |= rest.required.get(node);
            for (Arc arc : arcs(node)) {
                if (status[arc.from()] == IN || status[arc.to()] == IN) {
                    key.set(2 * arc.other(node) + 1);
                }
            }
            if (isNext(node) && (chosen == NONE || degree(node) > degree(chosen))) {
                chosen = node;
            }
        }
        if (chosen == NONE) {
            return required ? List.of() : List.of(nothing);
        }
        List<RegionCost> best = solved.get(key);
        if (best == null) {
            best = depth > DEEPEST || budget.spent() > giveUpAt ? giveUp() : branch(part, chosen, depth);
            solved.put(key, best);
        }
        return best;
    }

    /** Cheaper than any real part, yet far from overflowing when added up. */
    private List<RegionCost> giveUp() {
        gaveUp = true;
        return List.of(RegionCost.flat(problem.cost.length, -(1L << 44)));
    }

    private List<RegionCost> branch(int[] part, int node, int depth) {
        int mark = decidedCount;
        List<RegionCost> best = new ArrayList<>();
        if (exclude(node)) {
            best.addAll(solveRest(part, nothing, depth));
        }
        undo(mark);
        for (RegionCost cost : solveRest(part, include(node, nothing), depth)) {
            keepIfBest(best, cost);
        }
        undo(mark);
        return best;
    }

    /**
     * Takes in each next node that forces nothing and costs nothing. That is sound because a larger region only makes
     * it cheaper still, and it makes no other node dearer or harder to reach.
     */
    private RegionCost includeHarmless(int[] nodes, RegionCost soFar) {
        RegionCost cost = soFar;
        int examined = decidedCount;
        for (int node : nodes) {
            cost = isHarmless(node) ? include(node, cost) : cost;
        }
        for (; examined < decidedCount; examined++) {
            for (Arc arc : arcs(decided[examined])) {
                int other = arc.other(decided[examined]);
                cost = isHarmless(other) ? include(other, cost) : cost;
            }
        }
        return cost;
    }

    private boolean isHarmless(int node) {
        if (status[node] != UNDECIDED || !isNext(node)) {
            return false;
        }
        for (Arc arc : arcs(node)) {
            if (arc.forced() && arc.from() == node && status[arc.to()] == UNDECIDED) {
                return false;
            }
        }
        for (long amount : price(node)) {
            if (amount > 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isNext(int node) {
        for (Arc arc : arcs(node)) {
            if (status[arc.from()] == IN) {
                return true;
            }
        }
        return false;
    }

    private int degree(int node) {
        int degree = 0;
        for (Arc arc : arcs(node)) {
            degree += status[arc.other(node)] == UNDECIDED ? 1 : 0;
        }
        return degree;
    }

    /** What an undecided node adds to the region as it stands. */
    private long[] price(int node) {
        long[] price = new long[rest.cost.length];
        for (int measure = 0; measure < price.length; measure++) {
            price[measure] = rest.cost[measure][node];
        }
        for (Arc arc : arcs(node)) {
            if (arc.saves() != NONE && status[arc.other(node)] == IN) {
                price[arc.saves()] -= arc.amount();
            }
        }
        return price;
    }

    /** Takes a node in with all that it forces. None of that is out, or {@link #exclude} would have put it out too. */
    private RegionCost include(int first, RegionCost soFar) {
        int next = decidedCount;
        RegionCost cost = soFar.plus(first, price(first));
        decide(first, IN);
        for (; next < decidedCount; next++) {
            for (Arc arc : arcs(decided[next])) {
                int node = arc.to();
                if (arc.forced() && status[node] == UNDECIDED) {
                    cost = cost.plus(node, price(node));
                    decide(node, IN);
                }
            }
        }
        return cost;
    }

    /** Puts a node out with all that would force it in. Fails if one of those is required. */
    private boolean exclude(int first) {
        int next = decidedCount;
        decide(first, OUT);
        for (; next < decidedCount; next++) {
            if (rest.required.get(decided[next])) {
                return false;
            }
            for (Arc arc : arcs(decided[next])) {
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
        walk.clear();
        for (int first : nodes) {
            if (status[first] != UNDECIDED || walk.has(first)) {
                continue;
            }
            int before = walk.count();
            walk.start(first);
            while (walk.hasNext()) {
                int node = walk.next();
                for (Arc arc : arcs(node)) {
                    if (status[arc.other(node)] == UNDECIDED) {
                        walk.reach(arc.other(node));
                    }
                }
            }
            int[] part = new int[walk.count() - before];
            for (int i = 0; i < part.length; i++) {
                part[i] = walk.node(before + i);
            }
            parts.add(part);
        }
        return parts;
    }

    private List<Arc> arcs(int node) {
        List<Arc> arcs = problem.arcs.get(node);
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
