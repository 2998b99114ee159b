package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.Landmarks.FloorPlan;
import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Where the rows of a floor or level have gone, or its columns, of which some may have come or gone in the middle. */
final class AxisMove {
    /** How far a landmark has moved. */
    private record Guide(int at, int shift, boolean isDoor) {
        int now() {
            return at + shift;
        }
    }

    /** How far each edge has moved. */
    private final int lowEdge;

    private final int highEdge;
    private final List<Guide> guides = new ArrayList<>();
    /** Twice where each guide stood, so that a search for an odd number ends between two. */
    private final long[] keys;

    /** From what the landmarks have become. */
    AxisMove(FloorPlan before, FloorPlan after, Map<Mark, Mark> votes, ToIntFunction<Position> axis) {
        lowEdge = after.start(axis) - before.start(axis);
        highEdge = after.end(axis) - before.end(axis);
        List<Guide> all = new ArrayList<>();
        votes.forEach((old, now) -> {
            int at = axis.applyAsInt(old.cell());
            all.add(new Guide(at, axis.applyAsInt(now.cell()) - at, old.sort().equals("door")));
        });
        all.sort(Comparator.comparingInt(Guide::at).thenComparingInt(Guide::shift));
        for (int from = 0, to = 0; from < all.size(); from = to) {
            while (to < all.size() && all.get(to).shift == all.get(from).shift) {
                to++;
            }
            if (isTrusted(all, from, to)) {
                guides.addAll(all.subList(from, to));
            }
        }
        if (guides.isEmpty() && all.stream().noneMatch(it -> it.shift == 0)) {
            all.stream().filter(this::fitsEdges).forEach(guides::add);
        }
        keys = guides.stream().mapToLong(guide -> 2L * guide.at).toArray();
    }

    /**
     * What has moved alone was moved by the designer, and counts only for want of others. So was what has moved further
     * than the edges, unless all has, or three in a row that keep their order: one column has come and another gone. A
     * door counts as two, since it matters which side of it the hero is on.
     */
    private boolean isTrusted(List<Guide> all, int from, int to) {
        int count = to - from + (all.subList(from, to).stream().anyMatch(Guide::isDoor) ? 1 : 0);
        if (fitsEdges(all.get(from))) {
            return count >= 2;
        }
        return (to - from == all.size() ? to - from >= 2 : count >= 3) && keepsOrder(all, from) && keepsOrder(all, to);
    }

    private boolean fitsEdges(Guide guide) {
        return Math.min(lowEdge, highEdge) <= guide.shift && guide.shift <= Math.max(lowEdge, highEdge);
    }

    private static boolean keepsOrder(List<Guide> all, int next) {
        return next == 0
                || next == all.size()
                || all.get(next - 1).now() <= all.get(next).now();
    }

    /** A row or column goes with the nearest guide, or else with the guide or the edge on its other side. */
    List<Integer> candidates(int at) {
        if (guides.isEmpty()) {
            return List.of(at, at + lowEdge, at + highEdge);
        }
        int next = -1 - Arrays.binarySearch(keys, 2L * at + 1);
        int low = between(next, at, next == 0 ? lowEdge : guides.get(next - 1).shift);
        int high = between(next, at, next == keys.length ? highEdge : guides.get(next).shift);
        boolean isLow = next == keys.length || (next > 0 && at - guides.get(next - 1).at <= guides.get(next).at - at);
        return isLow ? List.of(low, high) : List.of(high, low);
    }

    /** Where rows or columns have gone, a shift must not take what lay between two guides onto or past either. */
    private int between(int next, int at, int shift) {
        if (next == 0 || next == keys.length || !keepsOrder(guides, next)) {
            return at + shift;
        }
        Guide low = guides.get(next - 1);
        int first = low.now() + (at > low.at ? 1 : 0);
        int last = guides.get(next).now() - 1;
        // With no room left between them, it is the door that must be kept clear.
        return first > last && low.isDoor ? first : Math.min(last, Math.max(first, at + shift));
    }
}
