package dev.temples.compiler.read.map.geometry;

import dev.temples.compiler.read.map.editor.value.Box;

/** Turns pixels into tiles, and names a place for a message. */
public final class TileMath {
    /** Far beyond any level, and small enough that sums of such numbers fit an int. */
    public static final int FARTHEST = 1 << 28;

    private TileMath() {}

    /** Along each axis the tiles whose centres the box spans, or else the one under its middle. */
    public static Rect covered(Box box, int tileWidth, int tileHeight) {
        int left = firstCentreFrom(box.x(), tileWidth);
        int right = firstCentreFrom(box.x() + box.width(), tileWidth);
        if (right <= left) {
            left = middleX(box, tileWidth);
            right = left + 1;
        }
        int top = firstCentreFrom(box.y(), tileHeight);
        int bottom = firstCentreFrom(box.y() + box.height(), tileHeight);
        if (bottom <= top) {
            top = middleY(box, tileHeight);
            bottom = top + 1;
        }
        return new Rect(left, top, right, bottom);
    }

    /** The tiles that lie wholly in the box. */
    public static Rect within(Box box, int tileWidth, int tileHeight) {
        return new Rect(
                clamped(Math.ceil(box.x() / tileWidth)),
                clamped(Math.ceil(box.y() / tileHeight)),
                clamped(Math.floor((box.x() + box.width()) / tileWidth)),
                clamped(Math.floor((box.y() + box.height()) / tileHeight)));
    }

    public static int middleX(Box box, int tileWidth) {
        return clamped(Math.floor((box.x() + box.width() / 2) / tileWidth));
    }

    public static int middleY(Box box, int tileHeight) {
        return clamped(Math.floor((box.y() + box.height() / 2) / tileHeight));
    }

    /** The nearest whole number, and of two the smaller. */
    public static int nearest(double number) {
        return clamped(Math.ceil(number - 0.5));
    }

    private static int firstCentreFrom(double pixel, int tileSize) {
        return clamped(Math.ceil((pixel - tileSize / 2.0) / tileSize));
    }

    public static int clamped(double tiles) {
        return (int) Math.max(-FARTHEST, Math.min(FARTHEST, tiles));
    }

    /** Such as {@code tile 12,7 of Cellar}: the column first, as the editors show it. */
    public static String tile(int x, int y, String level) {
        return named("tile", x, y, level);
    }

    public static String named(String unit, int x, int y, String level) {
        return unit + " " + x + "," + y + " of " + level;
    }
}
