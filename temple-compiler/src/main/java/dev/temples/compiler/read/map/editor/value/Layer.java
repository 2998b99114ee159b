package dev.temples.compiler.read.map.editor.value;

import dev.temples.compiler.diagnostic.Location;
import java.util.List;
import java.util.Optional;

/**
 * A layer of tiles or objects in one level.
 *
 * @param groups the names of the Tiled groups around it, outermost first
 * @param offsetX in pixels, with its groups' offsets. It is still to be added to a {@link TileChunk}'s position, and
 *     is already part of a {@link MapObject#box}.
 * @param misfit why it is not drawn where its positions say, to follow "the layer", such as {@code has parallax}
 */
public record Layer(
        String name,
        List<String> groups,
        Location location,
        int tileWidth,
        int tileHeight,
        double offsetX,
        double offsetY,
        Optional<String> misfit) {

    /** Copies the list. */
    public Layer {
        groups = List.copyOf(groups);
    }
}
