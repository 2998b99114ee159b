package dev.temples.convert.draft;

import dev.temples.model.Direction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/** A cell before its floor is named and trimmed. Level 0 is the entrance's. */
public record DraftCell(int level, int row, int col) implements Comparable<DraftCell> {
    private static final Comparator<DraftCell> ORDER = Comparator.comparingInt(DraftCell::level)
            .thenComparingInt(DraftCell::row)
            .thenComparingInt(DraftCell::col);

    /** The neighbour on that side. */
    public DraftCell step(Direction direction) {
        return new DraftCell(level, row + direction.rowStep(), col + direction.colStep());
    }

    /** The side that faces {@code other}, if that is a neighbour. */
    public Optional<Direction> sideTo(DraftCell other) {
        return Arrays.stream(Direction.values())
                .filter(direction -> step(direction).equals(other))
                .findFirst();
    }

    /** The steps from one to the other, as if both were on one floor. */
    public int distanceTo(DraftCell other) {
        return Math.abs(row - other.row) + Math.abs(col - other.col);
    }

    /** The name of its floor, such as {@code B1} or {@code 2F}. */
    public String floorName() {
        return level < 0 ? "B" + -level : (level + 1) + "F";
    }

    @Override
    public int compareTo(DraftCell other) {
        return ORDER.compare(this, other);
    }
}
