package dev.temples.compiler.read.map;

import dev.temples.model.Direction;
import dev.temples.model.Tiles;

/** The tiles from a left column and a top row up to, but not including, a right column and a bottom row. */
record Rect(int left, int top, int right, int bottom) {
    static Rect tile(int x, int y) {
        return new Rect(x, y, x + 1, y + 1);
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }

    boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    long size() {
        return isEmpty() ? 0 : ((long) right - left) * ((long) bottom - top);
    }

    boolean contains(int x, int y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    Rect shifted(int east, int south) {
        return new Rect(left + east, top + south, right + east, bottom + south);
    }

    Rect grown() {
        return new Rect(left - 1, top - 1, right + 1, bottom + 1);
    }

    /** Its outermost row or column on one side. */
    Rect edge(Direction side) {
        return switch (side) {
            case NORTH -> new Rect(left, top, right, top + 1);
            case EAST -> new Rect(right - 1, top, right, bottom);
            case SOUTH -> new Rect(left, bottom - 1, right, bottom);
            case WEST -> new Rect(left, top, left + 1, bottom);
        };
    }

    Tiles toTiles() {
        return new Tiles(top, left, height(), width());
    }

    Rect intersection(Rect other) {
        return new Rect(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** The smallest rectangle that holds both. */
    Rect hull(Rect other) {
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
