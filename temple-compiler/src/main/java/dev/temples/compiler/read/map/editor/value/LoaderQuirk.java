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
    private static final String CHANGE_FORMAT = "in Tiled's Map Properties, set Tile Layer Format to CSV or zlib";
    private static final String LEFT_OUT =
            ", which libGDX leaves out of an object's position; set that to 0, and move the objects instead";

    /** What it is. */
    public enum Kind {
        INFINITE("is infinite; in Tiled's Map Properties, turn Infinite off"),
        ZSTD("has a layer that is packed with zstd; " + CHANGE_FORMAT),
        XML_TILES("has a layer with an XML element for each tile; " + CHANGE_FORMAT),
        OTHER_FORMAT("mixes XML and JSON; save its tilesets and templates in the map's own format"),
        ALIGNMENT("is placed by its tileset's Object Alignment, which libGDX ignores; set that to Bottom Left, and"
                + " move the objects back"),
        TILE_OFFSET("is moved by its tileset's Drawing Offset" + LEFT_OUT),
        LAYER_OFFSET("is moved by the offset of its layer or group" + LEFT_OUT),
        TEMPLATE("comes from a template, which libGDX 1.13 does not read, and whose tile 1.14 may look up in the"
                + " wrong tileset; select it in Tiled and choose Detach"),
        CLASS_KEY("has its class saved as \"class\", for which libGDX gives no type; save the map and its tilesets"
                + " with Tiled 1.10 or later, and not for compatibility with 1.9"),
        ROTATION("is rotated, and libGDX loads its shape upright; draw it as a polygon with no rotation"),
        CAPSULE("is a capsule, which libGDX loads as a rectangle; draw it as a polygon");

        /** Continues a sentence that names the map or the thing. */
        public final String complaint;

        Kind(String complaint) {
            this.complaint = complaint;
        }

        /** Whether the loader throws, whatever plays a part. */
        public boolean stopsLoading() {
            return this == INFINITE || this == ZSTD || this == XML_TILES || this == OTHER_FORMAT;
        }
    }
}
