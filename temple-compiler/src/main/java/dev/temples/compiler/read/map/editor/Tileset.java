package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A Tiled tileset: what its tiles are, and how they are drawn. */
final class Tileset {
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    /**
     * One tile. Its size is that of its picture, in pixels.
     *
     * @param imageOwner what names its image: the tile itself in a collection of images, and else the tileset
     * @param hasClassKey see {@link #hasClassKey(Node)}
     */
    record Tile(
            String className,
            List<TiledProperty> properties,
            List<Figure> shapes,
            int width,
            int height,
            Node imageOwner,
            boolean hasClassKey) {}

    private final Node node;
    private final String name;
    private final Map<Integer, Tile> tiles = new HashMap<>();
    private final Tile plain;
    private final TileIds ids;
    private final boolean drawnAtGridSize;
    private final int alignment;
    private final double offsetX;
    private final double offsetY;

    Tileset(Node node, TiledFields fields, Documents documents) {
        node.require("tilewidth", "tileheight");
        this.node = node;
        name = node.text("name");
        int width = node.whole("tilewidth", 0);
        plain = new Tile("", List.of(), List.of(), width, node.whole("tileheight", 0), node, false);
        ids = new TileIds(node, documents);
        drawnAtGridSize = node.text("tilerendersize").equals("grid");
        alignment = alignment(node);
        Node offset = node.child("tileoffset");
        offsetX = offset == null ? 0 : offset.number("x", 0);
        offsetY = offset == null ? 0 : offset.number("y", 0);
        if (node.get("tiles") instanceof Node || node.has("tileproperties")) {
            addTilesById(node);
        } else {
            for (Node tile : node.all("tile", "tiles")) {
                if (tiles.put(tile.require("id").whole("id", 0), tile(tile)) != null) {
                    throw tile.fault("the tileset has two tiles with the id " + tile.whole("id", 0));
                }
            }
        }
        for (Tile tile : tiles.values()) {
            fields.declare(tile.properties);
        }
    }

    /** An object's or a tile's own class, which only Tiled 1.9 saved under that name. */
    static String classOf(Node node) {
        return node.text(node.text("class").isEmpty() ? "type" : "class");
    }

    /** Whether only {@code class} gives its class. */
    static boolean hasClassKey(Node node) {
        return !classOf(node).equals(node.text("type"));
    }

    /** Whether the position of an object that shows one of its tiles is the bottom left corner. */
    boolean alignsBottomLeft() {
        return ALIGNMENTS.get(alignment).equals("bottomleft");
    }

    boolean hasOffset() {
        return offsetX != 0 || offsetY != 0;
    }

    boolean isXml() {
        return node.isXml();
    }

    private static int alignment(Node node) {
        String word = node.text("objectalignment");
        int index = ALIGNMENTS.indexOf(word.isEmpty() || word.equals("unspecified") ? "bottomleft" : word);
        if (index < 0) {
            throw node.mustBe("objectalignment", "one of " + String.join(", ", ALIGNMENTS));
        }
        return index;
    }

    /** Before Tiled 1.2, JSON kept tiles, their properties and the types of those in three objects, each by id. */
    private void addTilesById(Node node) {
        Node byId = node.child("tiles");
        if (byId != null) {
            for (String id : byId.members().keySet()) {
                tiles.put(byId.wholeOf("a tile's id", id), tile(Objects.requireNonNull(byId.child(id))));
            }
        }
        Node properties = node.child("tileproperties");
        Node types = node.child("tilepropertytypes");
        if (properties != null) {
            for (String key : properties.members().keySet()) {
                int id = properties.wholeOf("a tile's id", key);
                Tile tile = tile(id);
                List<TiledProperty> own = TiledProperty.byName(
                        Objects.requireNonNull(properties.child(key)), types == null ? null : types.child(key));
                tiles.put(
                        id,
                        new Tile(tile.className, own, tile.shapes, tile.width, tile.height, tile.imageOwner, false));
            }
        }
    }

    private Tile tile(Node node) {
        Node shapes = node.child("objectgroup");
        TiledImage image = TiledImage.of(node);
        int width = node.whole("width", image == null ? plain.width : image.size("width", plain.width));
        int height = node.whole("height", image == null ? plain.height : image.size("height", plain.height));
        // Before Tiled 1.1 a tile's properties could stand on its object group. Its own win.
        List<TiledProperty> properties = new ArrayList<>(shapes == null ? List.of() : TiledProperty.of(shapes));
        properties.addAll(TiledProperty.of(node));

        List<Figure> figures = new ArrayList<>();
        for (Node shape : shapes == null ? List.<Node>of() : shapes.all("object", "objects")) {
            Figure figure = TiledShapes.of(shape, shape, null, 0, 0).figure();
            figures.add(figure.scaled(1.0 / Math.max(1, width), 1.0 / Math.max(1, height)));
        }
        Node imageOwner = image == null ? this.node : node;
        return new Tile(classOf(node), properties, List.copyOf(figures), width, height, imageOwner, hasClassKey(node));
    }

    Tile tile(int id) {
        return tiles.getOrDefault(id, plain);
    }

    String name() {
        return name;
    }

    boolean lacks(int id) {
        return !tiles.containsKey(id) && !ids.hasPlain(id);
    }

    /** Why a tile does not fill exactly one place of a layer. */
    Optional<String> misfit(int id, Flip flip, Layer layer) {

        if (hasOffset()) {
            return Optional.of("is moved by the drawing offset of its tileset");
        }
        Box drawn = drawn(id, flip, layer);
        return layer.misfitOf((int) drawn.width(), (int) drawn.height());
    }

    /** Where a tile of a layer is drawn, from the top left corner of its place. */
    Box drawn(int id, Flip flip, Layer layer) {
        int width = drawnAtGridSize ? layer.tileWidth() : tile(id).width;
        int height = drawnAtGridSize ? layer.tileHeight() : tile(id).height;
        int tall = flip.diagonal() ? width : height;
        return new Box(offsetX, offsetY + layer.tileHeight() - tall, flip.diagonal() ? height : width, tall);
    }

    /** Where an object that shows a tile lies from its position. A size of 0 stands for the tile's own. */
    Box boxOf(int id, double objectWidth, double objectHeight) {
        Tile tile = tile(id);
        double width = objectWidth == 0 ? tile.width : objectWidth;
        double height = objectHeight == 0 ? tile.height : objectHeight;
        int column = alignment % 3;
        int row = alignment / 3;
        return new Box(
                offsetX * width / Math.max(1, tile.width) - width * column / 2,
                offsetY * height / Math.max(1, tile.height) - height * row / 2,
                width,
                height);
    }
}
