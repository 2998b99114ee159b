package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.Scenery;
import dev.temples.compiler.read.map.editor.value.Scenery.Sprite;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what Tiled shows of one map. A fault in what only the picture needs leaves that part out, and is no error. */
final class TiledScenery {
    /** A kind of tile in a layer. It holds no node, so that a thousand maps' files need not stay in memory. */
    private record Stamp(Sheet sheet, int id, Box target, Flip flip) {}

    final List<Scenery> parts = new ArrayList<>();
    private final Map<Node, Optional<Sheet>> sheets = new HashMap<>();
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
    void addTiles(Layer layer, List<Gids.Placed> palette, List<TileChunk> chunks) {
        double opacity = opacities.element();
        @Nullable Stamp[] stamps = new Stamp[palette.size()];
        boolean shown = false;
        for (int kind = 0; kind < stamps.length && opacity > 0; kind++) {
            Gids.Placed tile = palette.get(kind);
            Optional<Sheet> sheet = sheet(tile);
            if (sheet.isPresent()) {
                stamps[kind] = new Stamp(
                        sheet.get(), tile.id(), tile.tileset().drawn(tile.id(), tile.flip(), layer), tile.flip());
                shown = true;
            }
        }
        if (shown) {
            parts.add(pen -> draw(layer, stamps, chunks, opacity, pen));
        }
    }

    private static void draw(
            Layer layer, @Nullable Stamp[] stamps, List<TileChunk> chunks, double opacity, Scenery.Pen pen) {
        @Nullable Sprite[] sprites = new Sprite[stamps.length];
        for (int kind = 0; kind < stamps.length; kind++) {
            Stamp stamp = stamps[kind];
            sprites[kind] = stamp == null ? null : stamp.sheet.sprite(stamp.id, stamp.target, stamp.flip, 0, opacity);
        }
        for (TileChunk chunk : chunks) {
            for (int row = 0; row < chunk.height(); row++) {
                double y = layer.offsetY() + (double) (chunk.y() + row) * layer.tileHeight();
                for (int column = 0; column < chunk.width(); column++) {
                    int kind = chunk.kindAt(column, row);
                    Sprite sprite = kind == TileChunk.EMPTY ? null : sprites[kind];
                    if (sprite != null) {
                        pen.put(sprite, layer.offsetX() + (double) (chunk.x() + column) * layer.tileWidth(), y);
                    }
                }
            }
        }
    }

    void addObject(Node node, Gids.Placed tile, MapObject object) {
        Optional<Sheet> sheet = sheet(tile);
        if (sheet.isPresent()) {
            add(sheet.get().sprite(tile.id(), object.box(), tile.flip(), object.rotation(), opacity(node)));
        }
    }

    void addImageLayer(Node node, Layer group) {
        try {
            Box corner = new Box(
                    group.offsetX() + node.number("offsetx", 0), group.offsetY() + node.number("offsety", 0), 0, 0);
            add(sheet(node, new Box(0, 0, 0, 0), false).sprite(0, corner, Flip.NONE, 0, opacities.element()));
        } catch (MapFault unreadable) {
            // It has no image.
        }
    }

    private void add(Sprite sprite) {
        if (sprite.opacity() > 0) {
            parts.add(pen -> pen.put(sprite, 0, 0));
        }
    }

    private Optional<Sheet> sheet(Gids.Placed placed) {
        Node owner = placed.tileset().imageOwner(placed.id());
        Optional<Sheet> sheet = sheets.get(owner);
        if (sheet == null) {
            try {
                boolean cut = owner.has("tilewidth");
                int margin = owner.whole("margin", 0);
                Box first = new Box(
                        owner.whole("x", margin),
                        owner.whole("y", margin),
                        placed.tile().width(),
                        placed.tile().height());
                sheet = Optional.of(sheet(owner, first, cut));
            } catch (MapFault unreadable) {
                sheet = Optional.empty();
            }
            sheets.put(owner, sheet);
        }
        return sheet;
    }

    /** The image of a tileset, of one of its tiles, or of an image layer. Old files leave the columns to be counted. */
    private static Sheet sheet(Node owner, Box first, boolean cut) {
        Node image = owner.isXml() ? owner.child("image") : owner;
        if (image == null) {
            throw owner.fault("there is no image");
        }
        boolean xml = owner.isXml();
        int spacing = owner.whole("spacing", 0);
        double width = image.number(xml ? "width" : "imagewidth", 0) - first.x() + spacing;
        return new Sheet(
                Documents.resolve(Documents.link(image, xml ? "source" : "image")),
                image.text(xml ? "trans" : "transparentcolor").replace("#", ""),
                first,
                spacing,
                cut ? Math.max(1, owner.whole("columns", (int) (width / (first.width() + spacing)))) : 0);
    }
}
