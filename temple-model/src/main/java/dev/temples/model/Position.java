package dev.temples.model;

import dev.temples.internal.Spaces;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cell of a floor, written {@code 1F:0,2}. Rows and columns count from 0. */
public record Position(String floor, int row, int col) {
    /** Reads {@code floor:row,col}; empty if the text has another form. */
    public static Optional<Position> parse(String text) {
        int colon = text.lastIndexOf(':');
        int comma = text.indexOf(',', colon);
        if (colon < 1 || comma < 0) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Position(
                    Spaces.strip(text.substring(0, colon)),
                    Integer.parseInt(Spaces.strip(text.substring(colon + 1, comma))),
                    Integer.parseInt(Spaces.strip(text.substring(comma + 1)))));
        } catch (NumberFormatException notACell) {
            return Optional.empty();
        }
    }

    /** The neighbouring cell, which may lie off the grid. */
    public Position step(Direction direction) {
        return new Position(floor, row + direction.rowStep(), col + direction.colStep());
    }

    /** The cell as a sentence names it, such as {@code 1F (0,2)}. */
    public String label() {
        return floor + " (" + row + "," + col + ")";
    }

    // Written out because a record's own equals and hashCode are slow in a cold JVM.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && row == that.row && col == that.col && floor.equals(that.floor);
    }

    @Override
    public int hashCode() {
        return (floor.hashCode() * 1_000_003 + row) * 1_009 + col;
    }

    @Override
    public String toString() {
        return floor + ":" + row + "," + col;
    }
}
