package dev.temples.compiler.read.map.editor.value;

import dev.temples.model.Direction;

/** How a tile is mirrored: first over its diagonal, which swaps x and y, and then along each axis. */
public record Flip(boolean diagonal, boolean horizontal, boolean vertical) {
    /** As it is in its tileset. */
    public static final Flip NONE = new Flip(false, false, false);

    /** Where a side of the plain tile is as drawn. */
    public Direction turned(Direction side) {
        int east = (diagonal ? side.rowStep() : side.colStep()) * (horizontal ? -1 : 1);
        int south = (diagonal ? side.colStep() : side.rowStep()) * (vertical ? -1 : 1);
        return east != 0 ? (east > 0 ? Direction.EAST : Direction.WEST) : south > 0 ? Direction.SOUTH : Direction.NORTH;
    }
}
