package dev.temples.compiler.read.map.editor.value;

import java.util.Arrays;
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

    /** Is told of one tile, by its index into the palette and its place in the layer. */
    public interface Visitor {
        void visit(int kind, int column, int row);
    }

    /** Goes through its tiles, chunk by chunk and row by row. */
    public void forEach(Visitor visitor) {
        for (TileChunk chunk : chunks) {
            for (int row = 0; row < chunk.height(); row++) {
                for (int column = 0; column < chunk.width(); column++) {
                    int kind = chunk.kindAt(column, row);
                    if (kind != TileChunk.EMPTY) {
                        visitor.visit(kind, chunk.x() + column, chunk.y() + row);
                    }
                }
            }
        }
    }

    /** How often a kind occurs, and where first. */
    public static final class Occurrences {
        public int count;
        public int column;
        public int row;
    }

    /** Those of each kind in the palette. */
    public Occurrences[] census() {
        Occurrences[] census = new Occurrences[palette.size()];
        Arrays.setAll(census, kind -> new Occurrences());
        forEach((kind, column, row) -> {
            if (census[kind].count++ == 0) {
                census[kind].column = column;
                census[kind].row = row;
            }
        });
        return census;
    }
}
