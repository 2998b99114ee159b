package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the global tile ids of one map or template mean. */
final class Gids {
    private static final int HORIZONTAL = 1 << 31;
    private static final int VERTICAL = 1 << 30;
    private static final int DIAGONAL = 1 << 29;

    /** The fourth flag turns a hexagon. A map that was once hexagonal may still have it, and it then means nothing. */
    static final int ID_BITS = (1 << 28) - 1;

    /** A tile of a tileset, as it is placed. */
    record Placed(Tileset tileset, int id, Flip flip) {
        Tileset.Tile tile() {
            return tileset.tile(id);
        }

        /** As it lies on a layer or, with none, as an object shows it. */
        TileKind kind(TiledFields fields, @Nullable Layer layer) {
            Optional<String> misfit = layer == null ? Optional.empty() : tileset.misfit(id, flip, layer);
            Optional<Box> drawn = (layer == null || misfit.isEmpty())
                    ? Optional.empty()
                    : Optional.of(tileset.drawn(id, flip, layer));
            Tileset.Tile tile = tile();
            Map<String, Object> own = fields.of(tile.className(), "tile", tile.properties());
            misfit = tileset.lacks(id) ? Optional.of(TileKind.MISSING) : misfit;
            return new TileKind(tile.className(), id, tileset.name(), own, flip, tile.shapes(), misfit, drawn);
        }
    }

    private final NavigableMap<Integer, Tileset> byFirstGid = new TreeMap<>();

    Gids(List<Node> entries, TiledFiles files, TiledFields fields) {
        for (Node entry : entries) {
            // An empty tileset shares its first id with the next, which then has the tiles.
            byFirstGid.put(entry.positive("firstgid"), files.tileset(entry, fields));
        }
    }

    /** Whether a tileset is in another format than the file that names it. */
    boolean mixesFormats(Node file) {
        for (Tileset tileset : byFirstGid.values()) {
            if (tileset.isXml() != file.isXml()) {
                return true;
            }
        }
        return false;
    }

    Placed find(int gid, Node user) {
        int number = gid & ID_BITS;
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(number);
        if (entry == null) {
            throw user.fault("tile " + number + " is in none of the file's tilesets");
        }
        Flip flip = new Flip((gid & DIAGONAL) != 0, (gid & HORIZONTAL) != 0, (gid & VERTICAL) != 0);
        return new Placed(entry.getValue(), number - entry.getKey(), flip);
    }
}
