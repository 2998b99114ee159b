package dev.temples.compiler.read.map.geometry;

import java.util.Arrays;

/** A list of tiles, kept as spans of consecutive numbers. */
public final class Spans {
    private int[] ends = {};
    private int length;

    public static Spans of(int from, int to) {
        Spans spans = new Spans();
        spans.add(from, to);
        return spans;
    }

    /** Appends the tiles from one up to, but not including, another. */
    public void add(int from, int to) {
        if (length > 0 && ends[length - 1] == from) {
            ends[length - 1] = to;
        } else if (from < to) {
            insert(length, from, to);
        }
    }

    /** Adds tiles to a list that is in order and has none twice, and keeps it so. */
    public void merge(int from, int to) {
        int last = length;
        while (last > 0 && ends[last - 2] > to) {
            last -= 2;
        }
        int first = last;
        while (first > 0 && ends[first - 1] >= from) {
            first -= 2;
        }
        if (first == last) {
            insert(first, from, to);
            return;
        }
        ends[first] = Math.min(from, ends[first]);
        ends[first + 1] = Math.max(to, ends[last - 1]);
        if (last > first + 2) {
            System.arraycopy(ends, last, ends, first + 2, length - last);
            length -= last - first - 2;
        }
    }

    private void insert(int at, int from, int to) {
        if (length == ends.length) {
            ends = Arrays.copyOf(ends, 2 * length + 4);
        }
        System.arraycopy(ends, at, ends, at + 2, length - at);
        ends[at] = from;
        ends[at + 1] = to;
        length += 2;
    }

    /** Those of its tiles that another list lacks. Both must be in order. */
    Spans minus(Spans other) {
        Spans left = new Spans();
        for (int i = 0, j = 0; i < count(); i++) {
            int at = from(i);
            while (j < other.count() && other.to(j) <= at) {
                j++;
            }
            for (int k = j; k < other.count() && other.from(k) < to(i); k++) {
                left.add(at, Math.max(at, other.from(k)));
                at = Math.min(to(i), other.to(k));
            }
            left.add(at, to(i));
        }
        return left;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    /** How many spans there are. */
    public int count() {
        return length / 2;
    }

    public int from(int span) {
        return ends[2 * span];
    }

    public int to(int span) {
        return ends[2 * span + 1];
    }

    public boolean contains(int tile) {
        for (int i = 0; i < count(); i++) {
            if (from(i) <= tile && tile < to(i)) {
                return true;
            }
        }
        return false;
    }

    /** Each tile, for the few cases in which the tiles of a span differ. */
    public int[] tiles() {
        int size = 0;
        for (int i = 0; i < count(); i++) {
            size += to(i) - from(i);
        }
        int[] tiles = new int[size];
        for (int i = 0, at = 0; i < count(); i++) {
            for (int tile = from(i); tile < to(i); tile++) {
                tiles[at++] = tile;
            }
        }
        return tiles;
    }

    boolean sameAs(Spans other) {
        return Arrays.equals(ends, 0, length, other.ends, 0, other.length);
    }
}
