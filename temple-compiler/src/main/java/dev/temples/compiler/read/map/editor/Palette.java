package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.TileChunk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the kinds of one layer's tiles as they turn up. */
final class Palette {
    /** The editor's number for each kind. */
    final List<Integer> numbers = new ArrayList<>();

    private final Map<Integer, Integer> indexes = new HashMap<>();
    private final int idBits;
    private final MapBuilder map;
    private final Node source;

    /** A number with none of these bits is no tile. */
    Palette(int idBits, MapBuilder map, Node source) {
        this.map = map;
        this.source = source;
        this.idBits = idBits;
    }

    /** Replaces each of the editor's numbers by its index, in place. */
    int[] replaceAll(int[] tiles) {
        int last = 0;
        int index = TileChunk.EMPTY;
        for (int i = 0; i < tiles.length; i++) {
            if (tiles[i] != last) {
                last = tiles[i];
                index = (last & idBits) == 0 ? TileChunk.EMPTY : indexOf(last);
            }
            tiles[i] = index;
        }
        return tiles;
    }

    private int indexOf(int number) {
        Integer index = indexes.get(number);
        if (index == null) {
            map.countValue(source);
            index = numbers.size();
            numbers.add(number);
            indexes.put(number, index);
        }
        return index;
    }
}
