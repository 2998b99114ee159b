package dev.temples.compiler.read.map.geometry;

import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A set of tiles within a frame, by the columns and rows of one level. */
public final class Region {
    private static final Spans NONE = new Spans();

    public final Rect frame;

    private final @Nullable Spans[] rows;

    public Region(Rect frame) {
        this.frame = frame.isEmpty() ? Rect.NONE : frame;
        rows = new Spans[this.frame.height()];
    }

    public static Region of(Rect whole) {
        Region region = new Region(whole);
        for (int y = region.frame.top(); y < region.frame.bottom(); y++) {
            region.add(y, whole.left(), whole.right());
        }
        return region;
    }

    /** Adds what the frame holds of the columns from one up to another. */
    void add(int y, int left, int right) {
        int from = Math.max(left, frame.left());
        int to = Math.min(right, frame.right());
        if (from < to && y >= frame.top() && y < frame.bottom()) {
            Spans row = rows[y - frame.top()];
            if (row == null) {
                row = new Spans();
                rows[y - frame.top()] = row;
            }
            row.merge(from, to);
        }
    }

    /** Its columns in a row, in order. */
    public Spans row(int y) {
        Spans row = y >= frame.top() && y < frame.bottom() ? rows[y - frame.top()] : null;
        return row == null ? NONE : row;
    }

    /** The smallest rectangle that holds it. */
    public Rect bounds() {
        Rect bounds = Rect.NONE;
        for (int y = frame.top(); y < frame.bottom(); y++) {
            Spans row = row(y);
            bounds = row.isEmpty() ? bounds : bounds.hull(new Rect(row.from(0), y, row.to(row.count() - 1), y + 1));
        }
        return bounds;
    }

    public boolean meets(Rect rect) {
        for (int y = Math.max(rect.top(), frame.top()); y < Math.min(rect.bottom(), frame.bottom()); y++) {
            Spans row = row(y);
            for (int i = 0; i < row.count(); i++) {
                if (row.from(i) < rect.right() && row.to(i) > rect.left()) {
                    return true;
                }
            }
        }
        return false;
    }

    public Region minus(Region other) {
        Region left = new Region(frame);
        for (int y = frame.top(); y < frame.bottom(); y++) {
            left.rows[y - frame.top()] = row(y).minus(other.row(y));
        }
        return left;
    }

    /** Its tiles from which a step one way leaves it. */
    public Region edge(Direction side) {
        Region shifted = new Region(frame);
        shifted.addAll(this, -side.colStep(), -side.rowStep());
        return minus(shifted);
    }

    public void addAll(Region other, int east, int south) {
        for (int y = other.frame.top(); y < other.frame.bottom(); y++) {
            Spans row = other.row(y);
            for (int i = 0; i < row.count(); i++) {
                add(y + south, row.from(i) + east, row.to(i) + east);
            }
        }
    }

    /** Rectangles that make it up. Rows that are alike share theirs. */
    public List<Rect> rectangles() {
        List<Rect> rectangles = new ArrayList<>();
        for (int top = frame.top(), bottom; top < frame.bottom(); top = bottom) {
            Spans row = row(top);
            bottom = top + 1;
            while (bottom < frame.bottom() && row(bottom).sameAs(row)) {
                bottom++;
            }
            for (int i = 0; i < row.count(); i++) {
                rectangles.add(new Rect(row.from(i), top, row.to(i), bottom));
            }
        }
        return rectangles;
    }
}
