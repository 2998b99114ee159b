package dev.temples.compiler.read.map.editor.value;

/** How a tile is mirrored: first over its diagonal, which swaps x and y, and then along each axis. */
public record Flip(boolean diagonal, boolean horizontal, boolean vertical) {
    /** As it is in its tileset. */
    public static final Flip NONE = new Flip(false, false, false);

    /** How far east a step goes as drawn, if it goes this far east and south on the plain tile. */
    public int east(int east, int south) {
        return (diagonal ? south : east) * (horizontal ? -1 : 1);
    }

    /** How far south a step goes as drawn, if it goes this far east and south on the plain tile. */
    public int south(int east, int south) {
        return (diagonal ? east : south) * (vertical ? -1 : 1);
    }
}
