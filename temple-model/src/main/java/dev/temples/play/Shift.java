package dev.temples.play;

import dev.temples.model.Position;

/** How a patch has moved a room or a tile: to this floor, and by so many rows and columns. */
record Shift(String floor, int rows, int cols) {
    static Shift between(Position from, Position to) {
        return new Shift(to.floor(), to.row() - from.row(), to.col() - from.col());
    }

    Position of(Position cell) {
        return new Position(floor, cell.row() + rows, cell.col() + cols);
    }
}
