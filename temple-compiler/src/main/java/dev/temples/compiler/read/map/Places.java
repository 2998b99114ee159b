package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;

/** Turns pixels into tiles, and tells where a thing is that has not become a {@link Piece}. */
final class Places {
    /** Far beyond any level, and small enough that sums of such numbers fit an int. */
    static final int FARTHEST = 1 << 28;

    private Places() {}

    /** Along each axis the tiles whose centres the box spans, or else the one under its middle. */
    static Rect covered(Box box, int tileWidth, int tileHeight) {
        int left = firstCentreFrom(box.x(), tileWidth);
        int right = firstCentreFrom(box.x() + box.width(), tileWidth);
        if (right <= left) {
            left = middleX(box, tileWidth);
            right = left + 1;
        }
        int top = firstCentreFrom(box.y(), tileHeight);
        int bottom = firstCentreFrom(box.y() + box.height(), tileHeight);
        if (bottom <= top) {
            top = middleY(box, tileHeight);
            bottom = top + 1;
        }
        return new Rect(left, top, right, bottom);
    }

    /** The tiles that lie wholly in the box. */
    static Rect within(Box box, int tileWidth, int tileHeight) {
        return new Rect(
                clamped(Math.ceil(box.x() / tileWidth)),
                clamped(Math.ceil(box.y() / tileHeight)),
                clamped(Math.floor((box.x() + box.width()) / tileWidth)),
                clamped(Math.floor((box.y() + box.height()) / tileHeight)));
    }

    static int middleX(Box box, int tileWidth) {
        return clamped(Math.floor((box.x() + box.width() / 2) / tileWidth));
    }

    static int middleY(Box box, int tileHeight) {
        return clamped(Math.floor((box.y() + box.height() / 2) / tileHeight));
    }

    /** The nearest whole number, and of two the smaller. */
    static int nearest(double number) {
        return clamped(Math.ceil(number - 0.5));
    }

    private static int firstCentreFrom(double pixel, int tileSize) {
        return clamped(Math.ceil((pixel - tileSize / 2.0) / tileSize));
    }

    static int clamped(double tiles) {
        return (int) Math.max(-FARTHEST, Math.min(FARTHEST, tiles));
    }

    /** Such as {@code tile 12,7 of Cellar}: the column first, as the editors show it. */
    static String tile(int x, int y, String level) {
        return named("tile", x, y, level);
    }

    static String named(String unit, int x, int y, String level) {
        return unit + " " + x + "," + y + " of " + level;
    }

    /** How often and where first each kind occurs in a layer. It is counted only if a message asks. */
    static final class Census {
        private final TileLayer layer;
        private final String level;
        private int[] counts = {};
        private String[] firsts = {};

        Census(TileLayer layer, String level) {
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
            for (TileChunk chunk : layer.chunks()) {
                for (int row = 0; row < chunk.height(); row++) {
                    for (int column = 0; column < chunk.width(); column++) {
                        int kind = chunk.kindAt(column, row);
                        if (kind != TileChunk.EMPTY && counts[kind]++ == 0) {
                            firsts[kind] = tile(chunk.x() + column, chunk.y() + row, level);
                        }
                    }
                }
            }
        }
    }
}
