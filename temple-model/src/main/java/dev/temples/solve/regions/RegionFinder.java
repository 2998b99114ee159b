package dev.temples.solve.regions;

import dev.temples.solve.budget.Budget;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds a region within given limits. The answer can only err towards a region.
 *
 * <p>With several measures, the costs that no other beats can be very many. But a region within every limit is also
 * within any weighted sum of them, which is one measure. So where the exact search is slow, weights are tried first: one
 * set of weights under which no region fits is a proof that none does.
 */
public final class RegionFinder {
    private static final int FIRST_TRY_IN_PASSES = 200;
    /** With two measures the unbeaten costs are few, and weights seldom save time. */
    private static final int FIRST_TRY_WITH_TWO = 400_000;

    private static final int WEIGHTINGS = 16;
    private static final int FIRST_WEIGHT = 8;

    private final RegionProblem problem;
    private final int root;
    private final long[] limits;
    private final Budget budget;
    private boolean gaveUp;
    private boolean folded;

    /** A limit for each measure. */
    public RegionFinder(RegionProblem problem, int root, long[] limits, Budget budget) {
        this.problem = problem;
        this.root = root;
        this.limits = limits;
        this.budget = budget;
    }

    /** A region, or null if there is none. After about this many steps it {@link #gaveUp gives up}. */
    public @Nullable BitSet find(long allowance) {
        long firstTry = (long) FIRST_TRY_IN_PASSES * problem.nodes() + (limits.length == 2 ? FIRST_TRY_WITH_TWO : 0);
        return find(Math.min(allowance, firstTry), allowance);
    }

    @Nullable
    BitSet find(long firstTry, long allowance) {
        BitSet region = search(problem, limits, limits.length < 2 ? allowance : firstTry);
        if (region != null && gaveUp && limits.length >= 2) {
            region = weigh(allowance);
        }
        if (region != null && !gaveUp) {
            RegionTrimmer.trim(problem, root, region, slack(region));
        }
        return region;
    }

    /** Whether some part was left unsolved, so that the region that was found may be none. */
    public boolean gaveUp() {
        return gaveUp;
    }

    public boolean foldedLeaves() {
        return folded;
    }

    /** Each round makes dearer the measures in which the cheapest region was over its limit. */
    private @Nullable BitSet weigh(long allowance) {
        long giveUpAt = budget.spent() + allowance;
        int[] weights = new int[limits.length];
        Arrays.fill(weights, FIRST_WEIGHT);
        BitSet nearest = null;
        for (int round = 0; round < WEIGHTINGS && budget.spent() <= giveUpAt; round++) {
            long limit = 0;
            for (int measure = 0; measure < limits.length; measure++) {
                limit += weights[measure] * limits[measure];
            }
            nearest = search(problem.weighted(weights), new long[] {limit}, allowance / 4);
            if (nearest == null) {
                return null;
            }
            if (gaveUp) {
                break;
            }
            long[] slack = slack(nearest);
            boolean fits = true;
            for (int measure = 0; measure < slack.length; measure++) {
                fits &= slack[measure] >= 0;
                weights[measure] = Math.max(0, weights[measure] - 2 * Long.signum(slack[measure]));
            }
            if (fits) {
                return nearest;
            }
        }
        BitSet region = search(problem, limits, Math.max(0, giveUpAt - budget.spent()));
        return region != null && gaveUp && nearest != null ? nearest : region;
    }

    private @Nullable BitSet search(RegionProblem posed, long[] within, long allowance) {
        RegionSearch search = new RegionSearch(posed, root, budget, allowance);
        BitSet region = search.within(within);
        gaveUp = search.gaveUp();
        folded |= search.foldedAny();
        return region;
    }

    private long[] slack(BitSet region) {
        long[] slack = limits.clone();
        for (int node = region.nextSetBit(0); node >= 0; node = region.nextSetBit(node + 1)) {
            for (int measure = 0; measure < slack.length; measure++) {
                slack[measure] -= problem.cost[measure][node];
            }
            for (RegionProblem.Arc arc : problem.arcs.get(node)) {
                if (arc.from() == node && arc.saves() != RegionProblem.NONE && region.get(arc.to())) {
                    slack[arc.saves()] += arc.amount();
                }
            }
        }
        return slack;
    }
}
