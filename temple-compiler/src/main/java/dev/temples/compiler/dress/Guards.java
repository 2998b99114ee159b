package dev.temples.compiler.dress;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which cells every route to a cell must pass, with all doors open: the dominator tree of the cells. */
final class Guards {
    private static final int OUTSIDE = -1;
    private static final int UNKNOWN = -2;

    private final List<Site> nearestFirst;
    /** For each site, its place in {@link #nearestFirst}. A cell's guards all come before it. */
    private final int[] rank;
    /** For each place, that of the last guard. */
    private final int[] last;

    Guards(int siteCount, Reach open) {
        nearestFirst = open.sites;
        rank = new int[siteCount];
        Arrays.fill(rank, OUTSIDE);
        last = new int[nearestFirst.size()];
        Arrays.fill(last, UNKNOWN);
        for (int i = 0; i < last.length; i++) {
            rank[nearestFirst.get(i).index] = i;
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < last.length; i++) {
                int guard = commonGuard(nearestFirst.get(i));
                changed |= guard != last[i];
                last[i] = guard;
            }
        }
    }

    /** The last cell that the routes by all its ways in have in common. */
    private int commonGuard(Site site) {
        int common = site.cell.entrance() ? OUTSIDE : UNKNOWN;
        for (Way way : site.in) {
            int other = rank[way.from.index];
            if (other == OUTSIDE || way.from.isBoss() || last[other] == UNKNOWN) {
                continue;
            }
            common = common == UNKNOWN ? other : common;
            while (common != other) {
                if (common > other) {
                    common = last[common];
                } else {
                    other = last[other];
                }
            }
        }
        return common;
    }

    /** The cell itself and then its guards, back to the entrance; none if it cannot be reached. */
    List<Site> of(Site site) {
        List<Site> guards = new ArrayList<>();
        for (int at = rank[site.index]; at != OUTSIDE; at = last[at]) {
            guards.add(nearestFirst.get(at));
        }
        return guards;
    }

    /** Whether some route reaches the goal without entering the other cell. */
    boolean canAvoid(Site other, Site goal) {
        int at = rank[goal.index];
        while (at > rank[other.index]) {
            at = last[at];
        }
        return rank[goal.index] != OUTSIDE && (at == OUTSIDE || at != rank[other.index]);
    }

    /** For each site, the sum of its own weight and those of all that it guards. */
    long[] totals(long[] weights) {
        long[] totals = weights.clone();
        for (int i = last.length - 1; i >= 0; i--) {
            if (last[i] != OUTSIDE) {
                totals[nearestFirst.get(last[i]).index] += totals[nearestFirst.get(i).index];
            }
        }
        return totals;
    }
}
