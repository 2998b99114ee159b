package dev.temples.compiler.read.map.geometry;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.model.Tiles;

/** The tiles from a left column and a top row up to, but not including, a right column and a bottom row. */
public record Rect(int left, int top, int right, int bottom) {
    public static final Rect NONE = new Rect(0, 0, 0, 0);

    public static final Rect ALL = new Rect(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    public static Rect tile(int x, int y) {
        return new Rect(x, y, x + 1, y + 1);
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public long size() {
        return isEmpty() ? 0 : ((long) right - left) * ((long) bottom - top);
    }

    public boolean contains(int x, int y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    public Rect shifted(int east, int south) {
        return new Rect(left + east, top + south, right + east, bottom + south);
    }

    public Rect grown() {
        return new Rect(left - 1, top - 1, right + 1, bottom + 1);
    }

    public Rect scaled(int timesX, int timesY) {
        return new Rect(left * timesX, top * timesY, right * timesX, bottom * timesY);
    }

    /** Itself, but with only this column if it has none, and only this row if it has none. */
    public Rect orAround(int x, int y) {
        return new Rect(
                left < right ? left : x,
                top < bottom ? top : y,
                left < right ? right : x + 1,
                top < bottom ? bottom : y + 1);
    }

    /** What another holds of it, or else the nearest tiles of that. */
    public Rect keptIn(Rect other) {
        return new Rect(
                Math.max(other.left, Math.min(left, other.right - 1)),
                Math.max(other.top, Math.min(top, other.bottom - 1)),
                Math.min(other.right, Math.max(right, other.left + 1)),
                Math.min(other.bottom, Math.max(bottom, other.top + 1)));
    }

    public Box toBox() {
        return new Box(left, top, width(), height());
    }

    public Tiles toTiles() {
        return new Tiles(top, left, height(), width());
    }

    public Rect intersection(Rect other) {
        return new Rect(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** The smallest rectangle that holds both. */
    public Rect hull(Rect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return new Rect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }
}
