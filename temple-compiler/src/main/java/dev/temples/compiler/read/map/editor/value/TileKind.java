package dev.temples.compiler.read.map.editor.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is the same for many tiles of a layer.
 *
 * @param className empty if it has none
 * @param value the IntGrid number, or the tile's id in its tileset
 * @param tileset empty for an IntGrid value
 * @param fields those that are set
 * @param shapes those drawn on it in Tiled's collision editor, not flipped, on a tile that spans from 0,0 to 1,1
 * @param misfit why it does not fill exactly one place, to follow "the tile", such as {@code is 32 by 48 pixels on a
 *     grid of 16 by 16}
 * @param drawn where Tiled draws one with a misfit, from the top left corner of its place
 */
public record TileKind(
        String className,
        int value,
        String tileset,
        Map<String, Object> fields,
        Flip flip,
        List<Figure> shapes,
        Optional<String> misfit,
        Optional<Box> drawn) {
    /** The misfit of a tile that its tileset does not have. */
    public static final String MISSING = "is not in its tileset";

    /** Whether it was deleted from its tileset, or never there, so that nothing is known of it. */
    public boolean isMissing() {
        return misfit.isPresent() && misfit.get().equals(MISSING);
    }

    /** Whether it is a cell of an IntGrid layer. */
    public boolean isCell() {
        return tileset.isEmpty();
    }

    /** Whether shapes were drawn on it in Tiled's collision editor. */
    public boolean hasCollisionShapes() {
        return !shapes.isEmpty();
    }

    /** Its collision shapes where it is drawn to fill this box, flipped as it is. */
    public List<Figure> shapesIn(Box box) {
        List<Figure> placed = new ArrayList<>();
        for (Figure shape : shapes) {
            placed.add(shape.within(box, flip));
        }
        return placed;
    }
}
