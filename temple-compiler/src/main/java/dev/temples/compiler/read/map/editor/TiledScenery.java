package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.Scenery;
import dev.temples.compiler.read.map.editor.value.Scenery.Sprite;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what Tiled shows of one map. A fault in what only the picture needs leaves that part out, and is no error. */
final class TiledScenery {
    /** A layer, with the sprite of each kind that has one. It holds no node, so that the files need not stay in memory. */
    private record LayerScenery(TileLayer tiles, List<@Nullable Sprite> sprites) implements Scenery {
        @Override
        public void draw(Pen pen) {
            Layer layer = tiles.layer();
            tiles.forEach((kind, column, row) -> {
                Sprite sprite = sprites.get(kind);
                if (sprite != null) {
                    double x = layer.offsetX() + (double) column * layer.tileWidth();
                    pen.put(sprite, x, layer.offsetY() + (double) row * layer.tileHeight());
                }
            });
        }
    }

    final List<Scenery> parts = new ArrayList<>();
    private final Map<Node, @Nullable Sheet> sheets = new HashMap<>();
    private final Deque<Double> opacities = new ArrayDeque<>(List.of(1.0));

    /** Begins a layer or a group. */
    void enter(Node layer) {
        opacities.push(opacity(layer));
    }

    void leave() {
        opacities.pop();
    }

    private double opacity(Node node) {
        try {
            return node.has("visible") && !node.flag("visible") ? 0 : opacities.element() * node.number("opacity", 1);
        } catch (MapFault unreadable) {
            return 0;
        }
    }

    /** A tile stands on the bottom left corner of its place, whatever its size. */
    void addTiles(TileLayer tiles, List<Gids.Placed> palette) {
        double opacity = opacities.element();
        List<@Nullable Sprite> sprites = new ArrayList<>();
        for (Gids.Placed tile : palette) {
            sprites.add(sprite(tile, tile.tileset().drawn(tile.id(), tile.flip(), tiles.layer()), 0, opacity));
        }
        if (Collections.frequency(sprites, null) < sprites.size()) {
            parts.add(new LayerScenery(tiles, sprites));
        }
    }

    void addObject(Node node, Gids.Placed tile, MapObject object) {
        add(sprite(tile, object.box(), object.shape().rotation(), opacity(node)));
    }

    void addImageLayer(Node node, Layer group) {
        try {
            TiledImage image = TiledImage.of(node);
            if (image != null && opacities.element() > 0) {
                Box whole = new Box(0, 0, 0, 0);
                Box corner = whole.moved(
                        group.offsetX() + node.number("offsetx", 0), group.offsetY() + node.number("offsety", 0));
                add(image.sheet(whole, 0, 0).sprite(0, corner, Flip.NONE, 0, opacities.element()));
            }
        } catch (MapFault unreadable) {
            // It is left out.
        }
    }

    private void add(@Nullable Sprite sprite) {
        if (sprite != null) {
            parts.add(pen -> pen.put(sprite, 0, 0));
        }
    }

    /** Null if the tile is not shown. */
    private @Nullable Sprite sprite(Gids.Placed placed, Box target, double rotation, double opacity) {
        Tileset.Tile tile = placed.tile();
        if (!sheets.containsKey(tile.imageOwner())) {
            sheets.put(tile.imageOwner(), sheet(tile));
        }
        Sheet sheet = sheets.get(tile.imageOwner());
        return (sheet == null || opacity <= 0)
                ? null
                : sheet.sprite(placed.id(), target, placed.flip(), rotation, opacity);
    }

    /** Old files leave the columns to be counted. */
    private static @Nullable Sheet sheet(Tileset.Tile tile) {
        Node owner = tile.imageOwner();
        try {
            TiledImage image = TiledImage.of(owner);
            if (image == null) {
                return null;
            }
            int margin = owner.whole("margin", 0);
            int spacing = owner.whole("spacing", 0);
            Box first = new Box(owner.whole("x", margin), owner.whole("y", margin), tile.width(), tile.height());
            int counted = (int) ((image.size("width", 0) - first.x() + spacing) / (first.width() + spacing));
            return image.sheet(
                    first, spacing, owner.has("tilewidth") ? Math.max(1, owner.whole("columns", counted)) : 0);
        } catch (MapFault unreadable) {
            return null;
        }
    }
}
