package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.geometry.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through a layer's tiles by their places on the grid. Whole ground of one meaning comes a row's run at a time. */
final class TileRuns {
    private final MapGrid map;
    private final MatchedLayer layer;
    private final Rect frame;

    /** For one more than each kind, what it shares with the kinds that may be in its run; null if it is alone. */
    private final @Nullable Object[] sorts;

    private int chunk = -1;
    private int[] kinds = {};
    private Rect place = Rect.NONE;
    private Rect shown = Rect.NONE;
    private int kind;

    /** The row of the run in hand, its first column, and the column after its last. */
    int y;

    int x;
    int end;

    /** Passes over what lies outside the frame. */
    TileRuns(MapGrid map, MatchedLayer layer, Rect frame) {
        this.map = map;
        this.layer = layer;
        this.frame = frame;
        sorts = new Object[layer.palette.size() + 1];
        sorts[TileChunk.EMPTY + 1] = TileChunk.EMPTY;
        for (int i = 1; i < sorts.length; i++) {
            TileMatch tile = layer.palette.get(i - 1);
            sorts[i] = tile.isWholeGround() ? tile.meaning : null;
        }
    }

    /** The first tile of the run. */
    TileMatch tile() {
        return layer.palette.get(kind);
    }

    /** Moves to the next run, if there is one. */
    boolean next() {
        while (end < shown.right() || nextRow()) {
            int row = (y - place.top()) * place.width() - place.left();
            int limit = shown.right();
            x = end;
            kind = kinds[row + x];
            Object sort = sorts[kind + 1];
            int after = x + 1;
            while (sort != null && after < limit && sorts[kinds[row + after] + 1] == sort) {
                after++;
            }
            end = after;
            if (kind != TileChunk.EMPTY) {
                return true;
            }
        }
        return false;
    }

    private boolean nextRow() {
        y++;
        List<TileChunk> chunks = layer.tiles.chunks();
        while (shown.isEmpty() || y >= shown.bottom()) {
            if (++chunk >= chunks.size()) {
                return false;
            }
            kinds = chunks.get(chunk).kinds();
            place = map.place(layer.about, chunks.get(chunk));
            shown = place.intersection(frame);
            y = shown.top();
        }
        end = shown.left();
        return true;
    }
}
