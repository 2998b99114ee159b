package dev.temples.compiler.read.map;

import static dev.temples.compiler.read.map.RandomShapes.TILE;

import dev.temples.compiler.read.map.RandomShapes.Shape;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Plays a {@link RandomShapes} as the manual says, trying each shape at each position. It shares no code with the
 * reader. A set of shapes is a bit for each, and lengths are in half pixels, so that every middle is whole.
 */
final class PixelSearch {
    /** A hero at a pixel, or at a tile if they step. */
    record State(int x, int y, int taken, int unlocked, boolean flooded) {}

    final int columns;
    final int rows;

    private final RandomShapes map;
    private final List<Shape> shapes;
    private final int[][] in;
    private final int[][] usable;
    private final int walls;
    private final int doors;
    private final int ledges;
    private final int water;
    private final int kerbs;
    private final int holes;
    private final int coins;
    private final int keys;
    private final int goals;

    PixelSearch(RandomShapes map) {
        this.map = map;
        shapes = map.shapes;
        columns = map.columns * (map.body ? TILE : 1);
        rows = map.rows * (map.body ? TILE : 1);
        walls = named("Wall");
        doors = named("Door");
        ledges = named("Ledge");
        water = named("Water");
        kerbs = named("Kerb");
        holes = named("Hole");
        coins = named("Coin");
        keys = named("Key");
        goals = named("Goal");
        in = new int[columns][rows];
        usable = new int[columns][rows];
        for (int i = 0; i < shapes.size(); i++) {
            mark(i);
        }
        for (int i = 0; i < shapes.size(); i++) {
            if (List.of("Key", "Lever", "Gate").contains(shapes.get(i).is()) && !markUsable(i, false)) {
                markUsable(i, true);
            }
        }
    }

    private int named(String is) {
        int set = 0;
        for (int i = 0; i < shapes.size(); i++) {
            set |= shapes.get(i).is().equals(is) ? 1 << i : 0;
        }
        return set;
    }

    private void mark(int index) {
        Shape shape = shapes.get(index);
        boolean any = false;
        for (int x = -3; x < columns + 3; x++) {
            for (int y = -3; y < rows + 3; y++) {
                if (map.body ? isInside(x, y) && meets(shape, x, y, 0, false) : covers(shape, x, y)) {
                    any = true;
                    if (isInside(x, y)) {
                        in[x][y] |= 1 << index;
                    }
                }
            }
        }
        int x = middleTile(shape.xs());
        int y = middleTile(shape.ys());
        if (!any && !map.body && shape.isFilled() && isInside(x, y)) {
            in[x][y] |= 1 << index;
        }
    }

    private boolean markUsable(int index, boolean nearby) {
        boolean any = false;
        for (int x = 0; x < columns; x++) {
            for (int y = 0; y < rows; y++) {
                int around = nearby ? at(x - 1, y) | at(x + 1, y) | at(x, y - 1) | at(x, y + 1) : at(x, y);
                if (isFloor(x, y)
                        && (map.body
                                ? meets(shapes.get(index), x, y, nearby ? TILE : 1, nearby)
                                : (around >> index & 1) != 0)) {
                    usable[x][y] |= 1 << index;
                    any = true;
                }
            }
        }
        return any;
    }

    private static int middleTile(int[] along) {
        int sum = Arrays.stream(along).min().orElseThrow()
                + Arrays.stream(along).max().orElseThrow();
        return Math.floorDiv(sum, 2 * TILE);
    }

    private static boolean covers(Shape shape, int x, int y) {
        if (shape.kind().equals("box")) {
            return spans(shape.left(), shape.right(), x) && spans(shape.top(), shape.bottom(), y);
        }
        return shape.isFilled() && holds(shape, (2L * x + 1) * TILE, (2L * y + 1) * TILE);
    }

    private static boolean spans(int from, int to, int tile) {
        IntPredicate centred = it -> from <= it * TILE + TILE / 2 && it * TILE + TILE / 2 < to;
        boolean any = IntStream.range(-3, 20).anyMatch(centred);
        return any ? centred.test(tile) : tile == Math.floorDiv(from + to, 2 * TILE);
    }

    /** Counts the edges at or left of the point. */
    private static boolean holds(Shape shape, long x, long y) {
        boolean inside = false;
        for (int i = 0, j = shape.xs().length - 1; i < shape.xs().length; j = i++) {
            long x1 = 2L * shape.xs()[i];
            long y1 = 2L * shape.ys()[i];
            long x2 = 2L * shape.xs()[j];
            long y2 = 2L * shape.ys()[j];
            if ((y1 <= y) != (y2 <= y)) {
                inside ^= Long.signum(y2 - y1) * ((x - x1) * (y2 - y1) - (x2 - x1) * (y - y1)) >= 0;
            }
        }
        return inside;
    }

    private boolean meets(Shape shape, int column, int row, int reach, boolean orTouches) {
        long x = 2L * column + map.width % 2;
        long y = 2L * row + map.height % 2;
        long wide = map.width + 2L * reach;
        long tall = map.height + 2L * reach;
        int corners = shape.xs().length;
        for (int i = 0; i < (shape.isFilled() ? corners : corners - 1); i++) {
            long x1 = 2L * shape.xs()[i] - x;
            long y1 = 2L * shape.ys()[i] - y;
            long x2 = 2L * shape.xs()[(i + 1) % corners] - x;
            long y2 = 2L * shape.ys()[(i + 1) % corners] - y;
            long cross = Math.abs(x1 * y2 - x2 * y1);
            long length = (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1);
            long gap;
            if (map.round) {
                gap = Math.min(x1 * x1 + y1 * y1, x2 * x2 + y2 * y2) - wide * wide;
                boolean level = x1 * (x2 - x1) + y1 * (y2 - y1) < 0 && x2 * (x2 - x1) + y2 * (y2 - y1) > 0;
                gap = level ? cross * cross - wide * wide * length : gap;
            } else {
                // They are apart if a side of the box, or the edge itself, parts them.
                gap = Math.max(Math.min(x1, x2), -Math.max(x1, x2)) - wide;
                gap = Math.max(gap, Math.max(Math.min(y1, y2), -Math.max(y1, y2)) - tall);
                gap = length == 0 ? gap : Math.max(gap, cross - wide * Math.abs(y2 - y1) - tall * Math.abs(x2 - x1));
            }
            if (gap < 0 || (gap == 0 && orTouches)) {
                return true;
            }
        }
        return shape.isFilled() && holds(shape, x, y);
    }

    private boolean isInside(int x, int y) {
        int left = map.body ? x - map.width / 2 : x;
        int top = map.body ? y - map.height / 2 : y;
        return left >= 0
                && top >= 0
                && left + (map.body ? map.width : 1) <= columns
                && top + (map.body ? map.height : 1) <= rows;
    }

    private int at(int x, int y) {
        return isInside(x, y) ? in[x][y] : 0;
    }

    boolean isFloor(int x, int y) {
        return isInside(x, y) && (in[x][y] & (walls | (map.body ? ledges : 0))) == 0;
    }

    /** Where a step ends before any warp, if no wall, side or ledge bars it; else nothing. */
    int[] step(int x, int y, int east, int south) {
        int[] none = {};
        int toX = x + east;
        if (map.body) {
            boolean jumps = east == 1 && (at(toX, y) & ledges) != 0;
            while (jumps && (at(toX, y) & ledges) != 0 && (at(toX, y) & (walls | doors | water)) == 0) {
                toX++;
            }
            return isFloor(toX, y + south) && !(jumps && (at(toX, y) & (doors | water)) != 0)
                    ? new int[] {toX, y + south}
                    : none;
        }
        int here = at(x, y);
        int there = at(toX, y + south);
        boolean diagonal = east != 0 && south != 0;
        boolean barred = (((here | there) & ledges) != 0 && (east != 1 || diagonal))
                || ((here & kerbs) != 0 && (east == -1 || diagonal))
                || ((there & kerbs) != 0 && (east + south != 1 || diagonal));
        return isFloor(toX, y + south) && !barred && !isParted(x, y, east, south) ? new int[] {toX, y + south} : none;
    }

    List<int[]> strides() {
        List<int[]> strides = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (i % 2 == 1 || (i != 4 && map.hero.contains("diagonal"))) {
                strides.add(new int[] {i % 3 - 1, i / 3 - 1});
            }
        }
        return strides;
    }

    State first() {
        int[] start = landing(shapes.get(0));
        return new State(start[0], start[1], at(start[0], start[1]) & coins, 0, false);
    }

    private int[] landing(Shape target) {
        int[] best = {middleTile(target.xs()), middleTile(target.ys())};
        long least = Long.MAX_VALUE;
        for (int y = 0; map.body && y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                long east = 2L * x + map.width % 2 - target.left() - target.right();
                long south = 2L * y + map.height % 2 - target.top() - target.bottom();
                if (isFloor(x, y)
                        && Math.max(Math.abs(east), Math.abs(south)) <= 2 * TILE
                        && east * east + south * south < least) {
                    least = east * east + south * south;
                    best = new int[] {x, y};
                }
            }
        }
        return best;
    }

    /** Where the one warp puts a hero from here, which may be no floor. */
    private int[] warped(int x, int y) {
        Shape warp = shapes.get(shapes.size() - 2);
        Shape spot = shapes.get(shapes.size() - 1);
        if (!map.keepOffset) {
            return landing(spot);
        }
        int unit = map.body ? 1 : TILE;
        int wide = map.body ? map.width : 1;
        int tall = map.body ? map.height : 1;
        int left = Math.max(
                spot.left() / unit,
                Math.min(x - wide / 2 + (spot.left() - warp.left()) / unit, spot.right() / unit - wide));
        int top = Math.max(
                spot.top() / unit,
                Math.min(y - tall / 2 + (spot.top() - warp.top()) / unit, spot.bottom() / unit - tall));
        return new int[] {left + wide / 2, top + tall / 2};
    }

    private boolean warps(int set, int x, int y) {
        if (set == 0) {
            return false;
        }
        int[] to = warped(x, y);
        return isFloor(to[0], to[1]);
    }

    private State arriving(State state, int[] to, int entered) {
        return new State(to[0], to[1], state.taken | (entered & coins), state.unlocked, state.flooded);
    }

    /** The hero after a step; none if it is barred. */
    List<State> after(State state, int east, int south) {
        int[] to = step(state.x, state.y, east, south);
        if (to.length == 0) {
            return List.of();
        }
        int here = at(state.x, state.y);
        int there = at(to[0], to[1]);
        int passed = there;
        if (east != 0 && south != 0) {
            passed |= isFloor(to[0], state.y) ? at(to[0], state.y) : 0;
            passed |= isFloor(state.x, to[1]) ? at(state.x, to[1]) : 0;
        }
        if ((passed & ~here & doors & ~state.unlocked) != 0
                || (state.flooded && ((passed | (map.body ? here : 0)) & water) != 0)) {
            return List.of();
        }
        State next = arriving(state, to, there & ~here);
        if (warps(there & holes, to[0], to[1]) && !warps(here & holes, state.x, state.y)) {
            int[] landing = warped(to[0], to[1]);
            next = arriving(next, landing, at(landing[0], landing[1]));
        }
        return List.of(next);
    }

    List<State> next(State state) {
        List<State> next = new ArrayList<>();
        int x = state.x;
        int y = state.y;
        int beside = 0;
        for (int[] stride : strides()) {
            next.addAll(after(state, stride[0], stride[1]));
            if (stride[0] * stride[1] == 0
                    && isFloor(x + stride[0], y + stride[1])
                    && !isParted(x, y, stride[0], stride[1])) {
                beside |= at(x + stride[0], y + stride[1]) & ~at(x, y) & doors;
            }
        }
        for (int i = 0; i < shapes.size(); i++) {
            int bit = 1 << i;
            String is = (usable[x][y] & bit) != 0 ? shapes.get(i).is() : "";
            if ((beside & bit) != 0 && Integer.bitCount(state.taken & keys) > Integer.bitCount(state.unlocked)) {
                next.add(new State(x, y, state.taken, state.unlocked | bit, state.flooded));
            } else if (is.equals("Key")) {
                next.add(new State(x, y, state.taken | bit, state.unlocked, state.flooded));
            } else if (is.equals("Lever")) {
                next.add(new State(x, y, state.taken, state.unlocked, !state.flooded));
            } else if (is.equals("Gate") && warps(bit, x, y)) {
                int[] landing = warped(x, y);
                next.add(arriving(state, landing, at(landing[0], landing[1])));
            }
        }
        return next;
    }

    private boolean isParted(int x, int y, int east, int south) {
        Line2D step = new Line2D.Double(
                (x + 0.5) * TILE, (y + 0.5) * TILE, (x + east + 0.5) * TILE, (y + south + 0.5) * TILE);
        for (Shape line : map.body ? List.<Shape>of() : shapes) {
            for (int i = 1; !line.isFilled() && i < line.xs().length; i++) {
                boolean isPoint = line.xs()[i - 1] == line.xs()[i] && line.ys()[i - 1] == line.ys()[i];
                if (!isPoint && step.intersectsLine(line.xs()[i - 1], line.ys()[i - 1], line.xs()[i], line.ys()[i])) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean hasWon(State state) {
        return (at(state.x, state.y) & goals) != 0;
    }
}
