package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.MapRequest.Link;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which tiles a Tiled tileset has besides those that it describes. */
final class TileIds {
    private final Documents documents;
    private final int tileWidth;
    private final int tileHeight;
    private final int margin;
    private final int spacing;
    private long count;
    private @Nullable Link unmeasured;

    TileIds(Node tileset, Documents documents) {
        this.documents = documents;
        tileWidth = tileset.whole("tilewidth", 0);
        tileHeight = tileset.whole("tileheight", 0);
        margin = tileset.whole("margin", 0);
        spacing = tileset.whole("spacing", 0);
        TiledImage image = TiledImage.of(tileset);
        if (image == null) {
            count = isCollection(tileset) ? 0 : tileset.whole("tilecount", Integer.MAX_VALUE);
            return;
        }
        long saved = tilesIn(image.size("width", 0), image.size("height", 0));
        count = Math.max(saved, tileset.whole("tilecount", saved == 0 ? Integer.MAX_VALUE : 0));
        unmeasured = image.link().path().isBlank() ? null : image.link();
    }

    /** Each tile of a collection has its own image, and a deleted one leaves a hole among the ids. */
    private static boolean isCollection(Node tileset) {
        Collection<?> tiles = tileset.isXml()
                ? tileset.all("tile", "")
                : tileset.get("tiles") instanceof Node byId ? byId.members().values() : tileset.list("tiles");
        for (Object entry : tiles) {
            if (entry instanceof Node tile && TiledImage.of(tile) != null) {
                return true;
            }
        }
        return false;
    }

    /** Tiled counts the tiles of the image as it is now, which may have grown since the tileset was saved. */
    boolean hasPlain(int id) {
        if (id >= count && unmeasured != null) {
            Optional<int[]> size = documents.imageSize(unmeasured);
            count = Math.max(count, size.isPresent() ? tilesIn(size.get()[0], size.get()[1]) : 0);
            unmeasured = null;
        }
        return id < count;
    }

    private long tilesIn(int width, int height) {
        return along(width, tileWidth) * along(height, tileHeight);
    }

    private long along(int pixels, int tile) {
        return Math.max(0, ((long) pixels - margin + spacing) / Math.max(1, (long) tile + spacing));
    }
}
