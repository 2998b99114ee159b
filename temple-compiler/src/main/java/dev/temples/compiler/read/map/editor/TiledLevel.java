package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.LoaderQuirk;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads one Tiled map as a level. */
final class TiledLevel {
    private final Node root;
    private final MapBuilder map;
    private final TiledFields fields;
    private final Gids gids;
    private final TiledObjects objectReader;
    private final int tileWidth;
    private final int tileHeight;
    private final boolean infinite;

    /** The chunks of an infinite map. */
    private final Set<Box> extent = new LinkedHashSet<>();

    private final List<TileLayer> tileLayers = new ArrayList<>();
    private final List<MapObject> objects = new ArrayList<>();
    private final TiledScenery scenery = new TiledScenery();

    TiledLevel(Node root, TiledFiles files, TiledFields fields, MapBuilder map) {
        if (root.has("jsonVersion")) {
            throw root.fault("this is an LDtk project; name it alone under \"map\"");
        }
        String orientation = root.require("orientation").text("orientation");
        if (!orientation.equals("orthogonal")) {
            throw root.fault("the map is " + Spelling.quote(orientation) + "; only orthogonal maps can be checked");
        }
        this.root = root;
        this.map = map;
        this.fields = fields;
        tileWidth = root.positive("tilewidth");
        tileHeight = root.positive("tileheight");
        infinite = root.flag("infinite");
        map.countLevel(infinite ? 0 : (long) root.positive("width") * root.positive("height"), root);
        gids = new Gids(root.all("tileset", "tilesets"), files, fields);
        map.noteIf(infinite, LoaderQuirk.Kind.INFINITE, root);
        map.noteIf(gids.mixesFormats(root), LoaderQuirk.Kind.OTHER_FORMAT, root);
        objectReader = new TiledObjects(files, fields, map, gids, scenery, Math.max(1, root.whole("nextobjectid", 1)));
    }

    EditorLevel read(Optional<EditorLevel.Placement> placement) {
        Box whole = infinite ? null : pixels(root, 0, 0, root.positive("width"), root.positive("height"));
        if (!root.isXml()) {
            root.require("layers");
        }
        addLayers(root, List.of(), Layer.plain(root.location(), tileWidth, tileHeight));
        String file = PathText.name(root.location().file());
        String name = file.substring(0, file.lastIndexOf('.'));
        return new EditorLevel(
                name,
                "",
                root.location(),
                placement,
                tileWidth,
                tileHeight,
                whole == null ? List.copyOf(extent) : List.of(whole),
                tileLayers,
                objects,
                scenery.parts,
                fields.of(root, "map", EditorLevel.FIELDS));
    }

    private void addLayers(Node group, List<String> groups, Layer outer) {
        for (Node node : group.isXml() ? group.elements() : group.all("layers")) {
            String type = node.isXml() ? node.tag() : node.require("type").text("type");
            scenery.enter(node);
            switch (type) {
                case "layer", "tilelayer" -> tileLayers.add(tiles(node, layer(node, groups, outer)));
                case "objectgroup" -> {
                    Layer layer = layer(node, groups, outer);
                    for (Node object : node.all("object", "objects")) {
                        objects.add(objectReader.read(object, layer));
                    }
                }
                case "group" -> {
                    List<String> inner = new ArrayList<>(groups);
                    inner.add(node.text("name"));
                    addLayers(node, inner, layer(node, groups, outer));
                }
                case "imagelayer" -> {
                    scenery.addImageLayer(node, outer);
                    map.passOver(node.text("name"), node, true);
                }
                case "tileset", "properties", "editorsettings" -> {}
                // It could hold walls.
                default -> throw node.fault(Spelling.quote(type) + " is no kind of layer that Tiled writes");
            }
            scenery.leave();
        }
    }

    private Layer layer(Node node, List<String> groups, Layer outer) {
        boolean scrolls = node.number("parallaxx", 1) != 1 || node.number("parallaxy", 1) != 1;
        Optional<String> misfit = scrolls ? Layer.PARALLAX : outer.misfit();
        if (node.number("x", 0) != 0 || node.number("y", 0) != 0) {
            misfit = Optional.of("has an x or y of its own, which Tiled no longer supports");
        }
        double x = node.pixels("offsetx", outer.offsetX() + node.number("offsetx", 0));
        double y = node.pixels("offsety", outer.offsetY() + node.number("offsety", 0));
        Map<String, Object> own = fields.of(node, "layer", Layer.FIELDS);
        return new Layer(node.text("name"), groups, node.location(), tileWidth, tileHeight, x, y, misfit, own);
    }

    private TileLayer tiles(Node node, Layer layer) {
        Node data = node.isXml() ? node.child("data") : node;
        if (data == null) {
            throw node.fault("the layer has no <data>");
        }
        map.noteIf(data.text("compression").equals("zstd"), LoaderQuirk.Kind.ZSTD, node);
        map.noteIf(node.isXml() && !data.has("encoding"), LoaderQuirk.Kind.XML_TILES, node);
        Palette palette = new Palette(Gids.ID_BITS, map, data);
        List<TileChunk> chunks = new ArrayList<>();
        for (Node chunk : data.all("chunk", "chunks")) {
            chunk.require("x", "y");
            chunks.add(chunk(chunk.whole("x", 0), chunk.whole("y", 0), chunk, chunk, data, palette));
        }
        if (chunks.isEmpty() && (!infinite || hasTiles(data))) {
            chunks.add(chunk(node.whole("startx", 0), node.whole("starty", 0), node, data, data, palette));
        }
        List<Gids.Placed> placed = new ArrayList<>();
        List<TileKind> kinds = new ArrayList<>();
        for (int gid : palette.numbers) {
            Gids.Placed tile = gids.find(gid, data);
            TileKind kind = tile.kind(fields, layer);
            placed.add(tile);
            kinds.add(kind);
            if (tile.tile().hasClassKey()) {
                map.quirks.add(new LoaderQuirk(LoaderQuirk.Kind.CLASS_KEY, node.location(), Optional.of(kind)));
            }
        }
        if (infinite) {
            // A layer of decorations that lies off the grid must not take the map's outline with it.
            boolean onGrid = layer.hasWholeOffset();
            for (TileChunk chunk : chunks) {
                double x = chunk.x() + (onGrid ? layer.offsetX() / tileWidth : 0);
                double y = chunk.y() + (onGrid ? layer.offsetY() / tileHeight : 0);
                extent.add(pixels(node, x, y, chunk.width(), chunk.height()));
            }
        }
        TileLayer tiles = new TileLayer(layer, kinds, chunks);
        scenery.addTiles(tiles, placed);
        return tiles;
    }

    private static boolean hasTiles(Node data) {
        Object content = data.get(data.isXml() ? Node.CONTENT : "data");
        return content instanceof String text ? !text.isBlank() : content != null;
    }

    private TileChunk chunk(int x, int y, Node sized, Node holder, Node settings, Palette palette) {
        int width = sized.positive("width");
        int height = sized.positive("height");
        int[] tiles = TileData.decode(holder, settings, map.countTiles(width, height, sized));
        return new TileChunk(x, y, width, height, palette.replaceAll(tiles));
    }

    private Box pixels(Node source, double x, double y, double width, double height) {
        return new Box(
                source.pixels("x", x * tileWidth),
                source.pixels("y", y * tileHeight),
                source.pixels("width", width * tileWidth),
                source.pixels("height", height * tileHeight));
    }
}
