package dev.temples.compiler.read.map.geometry;

import dev.temples.model.Direction;
import dev.temples.model.Gait;
import dev.temples.model.Walking;
import java.util.List;

/** A step to one of the eight tiles around. */
public enum Stride {
    NORTH(Direction.NORTH, 0),
    EAST(Direction.EAST, 1),
    SOUTH(Direction.SOUTH, 0),
    WEST(Direction.WEST, -1),
    NORTH_EAST(Direction.NORTH, 1),
    SOUTH_EAST(Direction.SOUTH, 1),
    SOUTH_WEST(Direction.SOUTH, -1),
    NORTH_WEST(Direction.NORTH, -1);

    public static final List<Stride> ALL = List.of(values());
    public static final List<Stride> STRAIGHT = ALL.subList(0, 4);

    /** For a diagonal step, north or south. */
    public final Direction direction;

    public final int east;
    public final int south;
    public final int bit;

    Stride(Direction direction, int east) {
        this.direction = direction;
        this.east = east;
        south = direction.rowStep();
        bit = Walking.bit(south, east);
    }

    public static List<Stride> of(Gait gait) {
        return gait.kind() == Gait.Kind.DIAGONAL ? ALL : STRAIGHT;
    }

    public static int bit(Direction direction) {
        return Walking.bit(direction.rowStep(), direction.colStep());
    }

    public boolean isDiagonal() {
        return east != 0 && south != 0;
    }

    /** The bit of the step back. */
    public int backBit() {
        return Walking.bit(-south, -east);
    }
}
