package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the kinds of one layer's tiles as they turn up. */
final class Palette {
    /** What an editor's number for a tile stands for. */
    interface Meaning {
        /** Null for no tile. */
        @Nullable
        TileKind of(int number);
    }

    private final Meaning meaning;
    private final Map<Integer, Integer> indexes = new HashMap<>();
    private final List<TileKind> kinds = new ArrayList<>();

    Palette(Meaning meaning) {
        this.meaning = meaning;
    }

    /** Replaces each of the editor's numbers by its index, in place. 0 is no tile. */
    int[] replaceAll(int[] tiles) {
        int last = 0;
        int index = TileChunk.EMPTY;
        for (int i = 0; i < tiles.length; i++) {
            if (tiles[i] != last) {
                last = tiles[i];
                index = last == 0 ? TileChunk.EMPTY : indexOf(last);
            }
            tiles[i] = index;
        }
        return tiles;
    }

    private int indexOf(int number) {
        Integer index = indexes.get(number);
        if (index == null) {
            TileKind kind = meaning.of(number);
            index = kind == null ? TileChunk.EMPTY : kinds.size();
            if (kind != null) {
                kinds.add(kind);
            }
            indexes.put(number, index);
        }
        return index;
    }

    List<TileKind> kinds() {
        return kinds;
    }
}
