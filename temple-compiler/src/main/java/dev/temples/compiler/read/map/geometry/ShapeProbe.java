package dev.temples.compiler.read.map.geometry;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.model.Gait;
import java.util.Arrays;
import java.util.List;

/**
 * A box or a disc that is held at each whole position, to find where it meets figures. It meets one if it meets an edge
 * or has its middle inside. The positions at which it meets one edge are a convex set, and so one span in each row.
 *
 * @param middleX how far right of a position its middle is
 */
public record ShapeProbe(boolean round, double halfWidth, double halfHeight, double middleX, double middleY) {
    /** Less than any difference that a map can mean, and more than the error of a sum. */
    public static final double HAIR = 4e-7;

    /** Finds the pixels that a figure reaches into. A line between two is in the second. */
    public static final ShapeProbe PIXEL = new ShapeProbe(false, 0.5, 0.5, 0.5 - 2 * HAIR, 0.5 - 2 * HAIR);

    /** Finds the squares that the inside of a figure reaches into. */
    public static final ShapeProbe SQUARE = new ShapeProbe(false, 0.5 - HAIR, 0.5 - HAIR, 0.5, 0.5);

    /** Finds the tiles from which a step could touch a line. */
    public static final ShapeProbe STEPS = new ShapeProbe(false, 1.001, 1.001, 0.5, 0.5);

    /** Finds where the body overlaps. */
    public static ShapeProbe of(Gait gait) {
        boolean round = gait.kind() == Gait.Kind.DISC;
        return new ShapeProbe(round, gait.width() / 2 - HAIR, gait.height() / 2 - HAIR, gait.middleX(), gait.middleY());
    }

    /** Larger by so many pixels on each side. */
    public ShapeProbe grown(double east, double south) {
        return new ShapeProbe(round, halfWidth + east, halfHeight + (round ? east : south), middleX, middleY);
    }

    /** The positions at which it meets a box. */
    public Rect around(Box box) {
        return new Rect(
                first(box.x() - halfWidth - middleX),
                first(box.y() - halfHeight - middleY),
                after(box.x() + box.width() + halfWidth - middleX),
                after(box.y() + box.height() + halfHeight - middleY));
    }

    /** Whether {@link #around} is all that there is to find. */
    public boolean isPlainFor(Figure figure) {
        return !round && figure.kind() == Figure.Kind.BOX;
    }

    /** The positions within a frame at which it meets any of the figures. */
    public Region meeting(List<Figure> figures, Rect frame) {
        Rect near = Rect.NONE;
        for (Figure figure : figures) {
            near = near.hull(around(figure.bounds()));
        }
        Region region = new Region(near.intersection(frame));
        for (Figure figure : figures) {
            for (int i = 0; i < figure.edges(); i++) {
                addEdge(figure, i, region);
            }
            if (figure.kind() != Figure.Kind.LINE) {
                addInside(figure, middleX, middleY, region);
            }
        }
        return region;
    }

    /** How many spans {@link #meeting} would work out. */
    public long work(Figure figure, Rect frame) {
        long rows = 0;
        for (int i = 0; i < figure.edges(); i++) {
            rows += (long) Math.min(frame.height(), Math.abs(figure.y(i) - figure.y(i + 1)) + 2 * halfHeight + 1);
        }
        return isPlainFor(figure) ? rows / 4 : rows;
    }

    private void addEdge(Figure figure, int edge, Region region) {
        int upper = figure.y(edge) <= figure.y(edge + 1) ? edge : edge + 1;
        int lower = 2 * edge + 1 - upper;
        double x = figure.x(upper) - middleX;
        double y = figure.y(upper) - middleY;
        double east = figure.x(lower) - figure.x(upper);
        double south = figure.y(lower) - figure.y(upper);
        int top = Math.max(region.frame.top(), first(y - halfHeight));
        int bottom = Math.min(region.frame.bottom(), after(y + south + halfHeight));
        if (round) {
            addForDisc(x, y, east, south, top, bottom, region);
            return;
        }
        double slope = south == 0 ? 0 : east / south;
        for (int row = top; row < bottom; row++) {
            // The two ends of the part of the edge that is level with the box.
            double one = row - halfHeight <= y ? x : x + slope * (row - halfHeight - y);
            double other = row + halfHeight >= y + south ? x + east : x + slope * (row + halfHeight - y);
            boolean ordered = one <= other;
            region.add(row, first((ordered ? one : other) - halfWidth), after((ordered ? other : one) + halfWidth));
        }
    }

    /** The span ends on a circle round an end of the edge, or on one of the two lines that join those circles. */
    private void addForDisc(double x, double y, double east, double south, int top, int bottom, Region region) {
        double radius = halfWidth;
        double length = Math.sqrt(east * east + south * south);
        for (int row = top; row < bottom; row++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int end = 0; end < 2; end++) {
                double down = row - y - end * south;
                if (Math.abs(down) <= radius) {
                    double half = Math.sqrt(radius * radius - down * down);
                    least = Math.min(least, x + end * east - half);
                    most = Math.max(most, x + end * east + half);
                }
                double aside = (2 * end - 1) * radius / length;
                double along = (row - y + aside * east) / south;
                if (along >= 0 && along <= 1) {
                    least = Math.min(least, x + aside * south + along * east);
                    most = Math.max(most, x + aside * south + along * east);
                }
            }
            region.add(row, first(least), after(most));
        }
    }

    /** Adds the positions whose middles lie in a figure, counting its left and top edges but not the others. */
    public static void addInside(Figure figure, double middleX, double middleY, Region region) {
        // A row in the upper half, and in the lower the first column after an edge.
        long[] crossings = new long[64];
        int count = 0;
        for (int i = 0; i < figure.edges(); i++) {
            double x = figure.x(i) - middleX;
            double y = figure.y(i) - middleY;
            double yEnd = figure.y(i + 1) - middleY;
            double slope = (figure.x(i + 1) - figure.x(i)) / (yEnd - y);
            int bottom = Math.min(region.frame.bottom(), first(Math.max(y, yEnd) - HAIR));
            for (int row = Math.max(region.frame.top(), first(Math.min(y, yEnd) - HAIR)); row < bottom; row++) {
                crossings = count == crossings.length ? Arrays.copyOf(crossings, 2 * count) : crossings;
                crossings[count++] = (long) row << 32 | (first(x + slope * (row - y) - HAIR) + TileMath.FARTHEST);
            }
        }
        Arrays.sort(crossings, 0, count);
        for (int i = 0; i < count; i += 2) {
            region.add(
                    (int) (crossings[i] >> 32),
                    (int) crossings[i] - TileMath.FARTHEST,
                    (int) crossings[i + 1] - TileMath.FARTHEST);
        }
    }

    /** Whether a point is in a figure or on its edge. */
    public static boolean holds(Figure figure, double x, double y) {
        return !new ShapeProbe(false, HAIR, HAIR, x, y)
                .meeting(List.of(figure), Rect.tile(0, 0))
                .bounds()
                .isEmpty();
    }

    /** Whether the line between two points has any point in common with an edge. */
    public static boolean touches(Figure figure, int edge, double x1, double y1, double x2, double y2) {
        double x3 = figure.x(edge);
        double y3 = figure.y(edge);
        double x4 = figure.x(edge + 1);
        double y4 = figure.y(edge + 1);
        return Math.max(x1, x2) + HAIR >= Math.min(x3, x4)
                && Math.max(x3, x4) + HAIR >= Math.min(x1, x2)
                && Math.max(y1, y2) + HAIR >= Math.min(y3, y4)
                && Math.max(y3, y4) + HAIR >= Math.min(y1, y2)
                && side(x1, y1, x2, y2, x3, y3) * side(x1, y1, x2, y2, x4, y4) <= 0
                && side(x3, y3, x4, y4, x1, y1) * side(x3, y3, x4, y4, x2, y2) <= 0;
    }

    /** 1 or -1 for the two sides of a line on which a point can be, and 0 on it. */
    private static int side(double x1, double y1, double x2, double y2, double x, double y) {
        double cross = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
        return Math.abs(cross) <= HAIR * (Math.abs(x2 - x1) + Math.abs(y2 - y1)) ? 0 : cross > 0 ? 1 : -1;
    }

    private static int first(double least) {
        return TileMath.clamped(Math.ceil(least));
    }

    private static int after(double most) {
        return TileMath.clamped(Math.floor(most) + 1);
    }
}
