package dev.temples.compiler.read.map.editor.value;

import dev.temples.compiler.diagnostic.Location;
import java.util.Optional;

/**
 * Something in a Tiled map that libGDX 1.13 or 1.14 does not load as the editor shows it.
 *
 * @param at the object, the layer of the tile, or what keeps the whole map from loading
 * @param tile the kind of tile in that layer, if it is about one
 */
public record LoaderQuirk(Kind kind, Location at, Optional<TileKind> tile) {
    /** What it is. */
    public enum Kind {
        INFINITE,
        ZSTD,
        XML_TILES,
        /** A tileset or a template in JSON for a map in XML, or the reverse. */
        OTHER_FORMAT,
        ALIGNMENT,
        TILE_OFFSET,
        LAYER_OFFSET,
        TEMPLATE,
        /** The class is saved as {@code class}, and not as {@code type}. */
        CLASS_KEY,
        ROTATION,
        CAPSULE;

        /** Whether the loader throws, whatever plays a part. */
        public boolean stopsLoading() {
            return this == INFINITE || this == ZSTD || this == XML_TILES || this == OTHER_FORMAT;
        }
    }
}
