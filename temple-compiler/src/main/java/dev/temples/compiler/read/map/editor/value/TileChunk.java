package dev.temples.compiler.read.map.editor.value;

/** A rectangle of a layer's tiles. Its position and size are in the layer's tiles. */
public final class TileChunk {
    /** The kind of a place with no tile. */
    public static final int EMPTY = -1;

    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final int[] kinds;

    /** Takes over the array, which holds an index into the palette or {@link #EMPTY} for each place, row by row. */
    public TileChunk(int x, int y, int width, int height, int[] kinds) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.kinds = kinds;
    }

    /** Its first column. */
    public int x() {
        return x;
    }

    /** Its first row. */
    public int y() {
        return y;
    }

    /** How many columns it has. */
    public int width() {
        return width;
    }

    /** How many rows it has. */
    public int height() {
        return height;
    }

    /** The index into the palette, or {@link #EMPTY}, at a column and row that count from the chunk's own corner. */
    public int kindAt(int column, int row) {
        return kinds[row * width + column];
    }
}
