package dev.temples.model;

/** A rectangle of tiles in one level, from its north-west corner. */
public record Tiles(int row, int col, int rows, int cols) {
    /** Whether the tile lies in it. */
    public boolean contains(int tileRow, int tileCol) {
        return tileRow >= row && tileRow - row < rows && tileCol >= col && tileCol - col < cols;
    }
}
