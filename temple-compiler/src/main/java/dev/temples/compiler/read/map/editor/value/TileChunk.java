package dev.temples.compiler.read.map.editor.value;

/**
 * A rectangle of a layer's tiles. Its position and size are in the layer's tiles.
 *
 * @param kinds an index into the palette or {@link #EMPTY} for each place, row by row; it is never changed
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of tiles are too many to box.
public record TileChunk(int x, int y, int width, int height, int[] kinds) {
    /** The kind of a place with no tile. */
    public static final int EMPTY = -1;

    /** The kind at a column and row that count from the chunk's own corner. */
    public int kindAt(int column, int row) {
        return kinds[row * width + column];
    }
}
