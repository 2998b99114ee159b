package dev.temples.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** A side of a cell. North is the row before, west the column before. */
public enum Direction implements Keyword {
    NORTH(-1, 0),
    EAST(0, 1),
    SOUTH(1, 0),
    WEST(0, -1);

    static final Direction[] CLOCKWISE = values();

    private final int rowStep;
    private final int colStep;

    Direction(int rowStep, int colStep) {
        this.rowStep = rowStep;
        this.colStep = colStep;
    }

    /** An immutable copy that lists its directions from north to west. */
    static <T> Map<Direction, T> inCompassOrder(Map<Direction, T> values) {
        return values.isEmpty() ? Collections.emptyMap() : Collections.unmodifiableMap(new EnumMap<>(values));
    }

    /** What a step this way adds to the row. */
    public int rowStep() {
        return rowStep;
    }

    /** What a step this way adds to the column. */
    public int colStep() {
        return colStep;
    }

    /** The side that the neighbour turns to this one. */
    public Direction opposite() {
        return switch (this) {
            case NORTH -> SOUTH;
            case EAST -> WEST;
            case SOUTH -> NORTH;
            case WEST -> EAST;
        };
    }
}
