package dev.temples.compiler.read.map.editor.value;

import java.util.List;

/**
 * A layer's tiles. Where LDtk stacks pictures on one tile, or gives a picture several tags, each is a thing of its own:
 * the chunks then overlap.
 *
 * @param palette the kinds that occur in the chunks, and no others
 */
public record TileLayer(Layer layer, List<TileKind> palette, List<TileChunk> chunks) {
    /** Copies the lists. */
    public TileLayer {
        palette = List.copyOf(palette);
        chunks = List.copyOf(chunks);
    }
}
