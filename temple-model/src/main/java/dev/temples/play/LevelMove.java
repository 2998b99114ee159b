package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Works out where the positions of a floor or level have gone, from where its landmarks have. */
final class LevelMove {
    record Shift(String floor, int rows, int cols) {
        static Shift between(Position from, Position to) {
            return new Shift(to.floor(), to.row() - from.row(), to.col() - from.col());
        }

        Position apply(Position cell) {
            return new Position(floor, cell.row() + rows, cell.col() + cols);
        }
    }

    /** How far a landmark has moved along one axis. */
    private record Guide(int at, int shift, boolean isDoor) {
        int now() {
            return at + shift;
        }
    }

    private final String name;
    /** What each landmark that is still on the floor has become. */
    private final Map<Mark, Mark> votes;

    LevelMove(String name, Map<Mark, Mark> votes) {
        this.name = name;
        this.votes = votes;
    }

    /**
     * Where a position may be now, the likeliest first. A layout's floor has moved as most of its rooms have, and a level
     * whose floor is as it was has stayed.
     */
    Function<Position, List<Position>> from(String oldName, Landmarks before, Landmarks after) {
        Mark old = before.levels.get(oldName);
        Mark now = after.levels.get(name);
        if (old == null || now == null) {
            Map<Shift, Integer> counts = new HashMap<>();
            votes.forEach((from, to) -> counts.merge(Shift.between(from.cell(), to.cell()), 1, Integer::sum));
            counts.values().removeIf(count -> 2 * count <= votes.size());
            Shift most = counts.keySet().stream().findFirst().orElse(new Shift(name, 0, 0));
            return at -> List.of(most.apply(at));
        }
        Mark oldGround = before.grounds.getOrDefault(oldName, old);
        Mark ground = after.grounds.getOrDefault(name, now);
        if (oldGround.type().equals(Landmarks.PIXELS) != ground.type().equals(Landmarks.PIXELS)) {
            return at -> List.of(new Position(name, scaled(at.row(), old, now, 1), scaled(at.col(), old, now, 0)));
        } else if (oldGround.holds().equals(ground.holds())) {
            return at -> List.of(new Position(name, at.row(), at.col()));
        }
        IntFunction<List<Integer>> rows = along(Position::row, old, now, size(now, 1) - size(old, 1));
        IntFunction<List<Integer>> cols = along(Position::col, old, now, size(now, 0) - size(old, 0));
        return at -> rows.apply(at.row()).stream()
                .flatMap(row -> cols.apply(at.col()).stream().map(col -> new Position(name, row, col)))
                .collect(Collectors.toList());
    }

    /**
     * Rows or columns may have come or gone in the middle, so each goes with the nearest guide, or else with the guide or
     * the edge on its other side. Neither takes it past a door.
     */
    private IntFunction<List<Integer>> along(ToIntFunction<Position> axis, Mark old, Mark now, int growth) {
        int corner = axis.applyAsInt(now.cell()) - axis.applyAsInt(old.cell());
        List<Guide> all = new ArrayList<>();
        votes.forEach((from, to) -> {
            int at = axis.applyAsInt(from.cell());
            all.add(new Guide(at, axis.applyAsInt(to.cell()) - at, from.sort().equals("door")));
        });
        all.sort(Comparator.comparingInt(Guide::at).thenComparingInt(Guide::shift));
        List<Guide> guides =
                trusted(all, shift -> Math.min(0, growth) <= shift - corner && shift - corner <= Math.max(0, growth));
        return at -> {
            int next = (int) guides.stream().filter(guide -> guide.at <= at).count();
            int low = next == 0 ? corner : guides.get(next - 1).shift;
            int high = next == guides.size() ? corner + growth : guides.get(next).shift;
            if (guides.isEmpty()) {
                return List.of(at, at + low, at + high);
            }
            boolean isLow =
                    next == guides.size() || (next > 0 && at - guides.get(next - 1).at <= guides.get(next).at - at);
            return isLow ? List.of(at + low, at + high) : List.of(at + high, at + low);
        };
    }

    /**
     * What has moved alone was moved by the designer, and counts only for want of others. So was what has moved further
     * than the level has grown, unless three in a row have and keep their order: one column has come and another gone. A
     * door counts as two, since it matters which side of it the hero is on.
     */
    private static List<Guide> trusted(List<Guide> all, IntPredicate fitsGrowth) {
        List<Guide> guides = new ArrayList<>();
        for (int from = 0, to = 0; from < all.size(); from = to) {
            Guide first = all.get(from);
            while (to < all.size() && all.get(to).shift == first.shift) {
                to++;
            }
            boolean isInOrder = (from == 0 || all.get(from - 1).now() <= first.now())
                    && (to == all.size() || all.get(to - 1).now() <= all.get(to).now());
            List<Guide> row = all.subList(from, to);
            boolean hasDoor = row.stream().anyMatch(Guide::isDoor);
            int least = fitsGrowth.test(first.shift) ? 2 : 3;
            boolean isAll = row.size() == all.size() && row.size() > 1;
            if (isAll || (row.size() + (hasDoor ? 1 : 0) >= least && (least == 2 || isInOrder))) {
                guides.addAll(row);
            }
        }
        if (guides.isEmpty() && all.stream().noneMatch(it -> it.shift == 0)) {
            all.stream().filter(it -> fitsGrowth.test(it.shift)).forEach(guides::add);
        }
        return guides;
    }

    /** From tiles to pixels or back. */
    private static int scaled(int value, Mark old, Mark now, int axis) {
        return (int) Math.floor((value + 0.5) * size(now, axis) / size(old, axis));
    }

    /** A level's width for 0, and its height for 1. */
    private static int size(Mark level, int axis) {
        return RunNotes.number(level.holds(), "x", axis);
    }
}
