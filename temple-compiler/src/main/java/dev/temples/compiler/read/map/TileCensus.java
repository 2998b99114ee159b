package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.geometry.Places;

/** How often and where first each kind occurs in a layer. It is counted only if a message asks. */
final class TileCensus {
    private final TileLayer layer;
    private final String level;
    private int[] counts = {};
    private String[] firsts = {};

    TileCensus(TileLayer layer, String level) {
        this.layer = layer;
        this.level = level;
    }

    int count(int kind) {
        take();
        return counts[kind];
    }

    /** Such as {@code stone on the layer "Walls" at tile 3,0 of Cellar}. */
    String describe(int kind) {
        take();
        TileKind tile = layer.palette().get(kind);
        String what = !tile.className().isEmpty()
                ? tile.className()
                : tile.tileset().isEmpty()
                        ? "value " + tile.value()
                        : "id " + tile.value() + " of the tileset " + Spelling.quote(tile.tileset());
        return what + " on the layer " + Spelling.quote(layer.layer().name()) + " at " + firsts[kind];
    }

    private void take() {
        if (counts.length > 0) {
            return;
        }
        counts = new int[layer.palette().size()];
        firsts = new String[counts.length];
        layer.forEach((kind, column, row) -> {
            if (counts[kind]++ == 0) {
                firsts[kind] = Places.tile(column, row, level);
            }
        });
    }
}
