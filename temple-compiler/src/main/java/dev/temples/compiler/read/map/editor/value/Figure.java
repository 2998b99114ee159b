package dev.temples.compiler.read.map.editor.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A shape in a level's pixels, as corners joined by straight edges. It is immutable. */
public final class Figure {
    /** What its corners make. */
    public enum Kind {
        /** An upright rectangle, which may have no width or no height. */
        BOX,
        /** All that an odd number of its edges lie left of. The last corner is joined to the first. */
        POLYGON,
        /** Its edges alone. */
        LINE
    }

    /** How far, in pixels, the edges that stand for a curve may lie from it. */
    private static final double SAG = 0.02;

    private static final int MOST_EDGES_A_QUARTER = 256;

    private final Kind kind;
    private final double[] corners;

    /** Takes over the array, which holds x and y of each corner in turn. A figure with none is a point at 0,0. */
    public Figure(Kind kind, double[] corners) {
        this.kind = kind;
        this.corners = corners.length == 0 ? new double[2] : corners;
    }

    /** An upright rectangle, or a point. */
    public static Figure of(Box box) {
        double right = box.x() + box.width();
        double bottom = box.y() + box.height();
        return new Figure(Kind.BOX, new double[] {box.x(), box.y(), right, box.y(), right, bottom, box.x(), bottom});
    }

    /** A box whose corners are quarters of an ellipse with these radii. */
    static Figure rounded(Box box, double radiusX, double radiusY) {
        double angle = 2 * StrictMath.acos(1 - SAG / Math.max(SAG, Math.max(radiusX, radiusY)));
        int edges = (int) Math.min(MOST_EDGES_A_QUARTER, Math.ceil(Math.PI / 2 / angle));
        double[] corners = new double[8 * (edges + 1)];
        for (int quarter = 0, at = 0; quarter < 4; quarter++) {
            double x = box.x() + (quarter == 0 || quarter == 3 ? box.width() - radiusX : radiusX);
            double y = box.y() + (quarter < 2 ? box.height() - radiusY : radiusY);
            for (int i = 0; i <= edges; i++) {
                double turn = Math.PI / 2 * (quarter + (double) i / edges);
                corners[at++] = tidy(x + radiusX * StrictMath.cos(turn));
                corners[at++] = tidy(y + radiusY * StrictMath.sin(turn));
            }
        }
        return new Figure(Kind.POLYGON, corners);
    }

    /** A quarter turn must not leave a corner a hair short of a tile's edge. */
    public static double tidy(double pixels) {
        return Math.round(pixels * 1e6) / 1e6;
    }

    /** What its corners make. */
    public Kind kind() {
        return kind;
    }

    /** How many corners it has. */
    public int size() {
        return corners.length / 2;
    }

    /** How many edges it has. Edge {@code i} joins the corners {@code i} and {@code i + 1}. A point has one. */
    public int edges() {
        return kind == Kind.LINE ? Math.max(1, size() - 1) : size();
    }

    /** The x of a corner. The one after the last is the first. */
    public double x(int corner) {
        return corners[2 * corner == corners.length ? 0 : 2 * corner];
    }

    /** The y of a corner. The one after the last is the first. */
    public double y(int corner) {
        return corners[2 * corner == corners.length ? 1 : 2 * corner + 1];
    }

    /** The smallest upright box that holds it. */
    public Box bounds() {
        double left = x(0);
        double top = y(0);
        double right = left;
        double bottom = top;
        for (int i = 1; i < size(); i++) {
            left = Math.min(left, x(i));
            top = Math.min(top, y(i));
            right = Math.max(right, x(i));
            bottom = Math.max(bottom, y(i));
        }
        return new Box(left, top, right - left, bottom - top);
    }

    /** One of its edges, as a line. */
    public Figure edge(int edge) {
        return new Figure(Kind.LINE, new double[] {x(edge), y(edge), x(edge + 1), y(edge + 1)});
    }

    /** Its edges alone. */
    public Figure outline() {
        if (kind == Kind.LINE) {
            return this;
        }
        double[] ring = Arrays.copyOf(corners, corners.length + 2);
        System.arraycopy(corners, 0, ring, corners.length, 2);
        return new Figure(Kind.LINE, ring);
    }

    /** So many pixels right and down. */
    public Figure moved(double east, double south) {
        return mapped(1, 0, east, 0, 1, south, kind);
    }

    /** Stretched from 0,0. */
    public Figure scaled(double timesX, double timesY) {
        return new Figure(kind, map(timesX, 0, 0, 0, timesY, 0, false));
    }

    /** What the square from 0,0 to 1,1 holds of it, mirrored as a tile is and stretched to fill a box. */
    Figure within(Box box, Flip flip) {
        double width = flip.horizontal() ? -box.width() : box.width();
        double height = flip.vertical() ? -box.height() : box.height();
        double x = box.x() + (flip.horizontal() ? box.width() : 0);
        double y = box.y() + (flip.vertical() ? box.height() : 0);
        return flip.diagonal() ? mapped(0, width, x, height, 0, y, kind) : mapped(width, 0, x, 0, height, y, kind);
    }

    /** Turned clockwise about the middle of a box. */
    Figure turned(double degrees, Box about) {
        if (degrees == 0) {
            return this;
        }
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double x = about.middleX();
        double y = about.middleY();
        Kind turned = kind == Kind.BOX ? Kind.POLYGON : kind;
        return mapped(cos, -sin, x - x * cos + y * sin, sin, cos, y - x * sin - y * cos, turned);
    }

    private Figure mapped(double xx, double xy, double east, double yx, double yy, double south, Kind result) {
        return new Figure(result, map(xx, xy, east, yx, yy, south, true));
    }

    private double[] map(double xx, double xy, double east, double yx, double yy, double south, boolean tidies) {
        double[] mapped = new double[corners.length];
        for (int i = 0; i < size(); i++) {
            double x = xx * x(i) + xy * y(i) + east;
            double y = yx * x(i) + yy * y(i) + south;
            mapped[2 * i] = tidies ? tidy(x) : x;
            mapped[2 * i + 1] = tidies ? tidy(y) : y;
        }
        return mapped;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Figure that && kind == that.kind && Arrays.equals(corners, that.corners);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(corners);
    }

    @Override
    public String toString() {
        return kind + Arrays.toString(corners);
    }
}
