package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one Tiled map, each with what it inherits from its template, its tile and its class. */
final class TiledObjects {
    private static final Map<String, MapObject.Shape> SHAPES = Map.of(
            "point", MapObject.Shape.POINT,
            "text", MapObject.Shape.TEXT,
            "ellipse", MapObject.Shape.ELLIPSE,
            "capsule", MapObject.Shape.CAPSULE,
            "polygon", MapObject.Shape.POLYGON,
            "polyline", MapObject.Shape.POLYLINE);

    private static final double FULL_TURN = 360;

    /** An object in a map or a template, with the tilesets of its own file. */
    private record Source(Node node, Gids gids) {
        Gids.@Nullable Placed tile() {
            Object value = node.get("gid");
            String text = value == null ? "0" : node.decimal("gid", value).toPlainString();
            int gid = TileData.gid(text, 0, text.length(), node.location());
            return Gids.isEmpty(gid) ? null : gids.find(gid, node);
        }
    }

    private final TiledFiles files;
    private final TiledFields fields;
    private final MapBuilder map;
    private final Gids gids;
    private final TiledScenery scenery;
    private final Map<String, Source> templates = new HashMap<>();
    private int nextId;

    TiledObjects(TiledFiles files, TiledFields fields, MapBuilder map, Gids gids, TiledScenery scenery, int nextId) {
        this.scenery = scenery;
        this.nextId = nextId;
        this.files = files;
        this.fields = fields;
        this.map = map;
        this.gids = gids;
    }

    MapObject read(Node node, Layer layer) {
        int number = node.whole("id", 0);
        String key = map.keyFor(fields.key(Integer.toString(number)), node);
        // Before Tiled 0.11 objects had no ids, and the editor hands them out in order as it opens the file.
        String id = Integer.toString(number == 0 ? nextId++ : number);
        Source own = new Source(node, gids);
        Source template = node.text("template").isEmpty() ? own : template(node);
        Node base = template.node;

        Gids.Placed tile = own.tile() != null ? own.tile() : template.tile();
        String className = either(Tileset.classOf(node), Tileset.classOf(base));
        List<TiledProperty> properties = new ArrayList<>();
        if (tile != null) {
            className = either(className, tile.tile().className());
            properties.addAll(tile.tile().properties());
        }
        if (!base.equals(node)) {
            properties.addAll(TiledProperty.of(base));
        }
        properties.addAll(TiledProperty.of(node));

        Node outline = shapeKey(node).isEmpty() ? base : node;
        MapObject.Shape shape = SHAPES.getOrDefault(tile == null ? shapeKey(outline) : "", MapObject.Shape.RECTANGLE);
        Node sized = node.number("width", 0) > 0 && node.number("height", 0) > 0 ? node : base;
        double rotation = (node.number("rotation", base.number("rotation", 0)) % FULL_TURN + FULL_TURN) % FULL_TURN;
        MapObject object = new MapObject(
                key,
                id,
                className,
                either(node.text("name"), base.text("name")),
                layer,
                fields.of(className, "object", properties),
                place(
                        fromPosition(shape, outline, sized, tile),
                        node.number("x", 0) + layer.offsetX(),
                        node.number("y", 0) + layer.offsetY(),
                        rotation),
                shape,
                rotation,
                tile == null
                        ? Optional.empty()
                        : Optional.of(tile.kind(
                                fields,
                                tile.tileset().lacks(tile.id()) ? Optional.of(TileKind.MISSING) : Optional.empty())),
                node.location());
        if (tile != null) {
            scenery.addObject(node, tile, object);
        }
        return object;
    }

    private Source template(Node instance) {
        return templates.computeIfAbsent(instance.text("template"), path -> {
            Node root = files.shared(Documents.link(instance, "template"), "template");
            Node object = root.child("object");
            if (object == null) {
                throw root.fault("the template holds no object");
            }
            Node tileset = root.child("tileset");
            fields.declare(TiledProperty.of(object));
            return new Source(object, new Gids(tileset == null ? List.of() : List.of(tileset), files, fields));
        });
    }

    private static String either(String own, String inherited) {
        return own.isEmpty() ? inherited : own;
    }

    /** Empty for a rectangle, and for an instance that leaves its shape to its template. */
    private static String shapeKey(Node node) {
        String found = "";
        for (String key : SHAPES.keySet()) {
            if (node.isXml() ? node.child(key) != null : node.has(key) && !Objects.equals(node.get(key), false)) {
                if (!found.isEmpty()) {
                    throw node.fault("the object has more than one shape");
                }
                found = key;
            }
        }
        return found;
    }

    /** The object's box, counted from its position. */
    private static Box fromPosition(MapObject.Shape shape, Node outline, Node sized, Gids.@Nullable Placed tile) {
        double width = sized.number("width", 0);
        double height = sized.number("height", 0);
        if (tile != null) {
            return tile.tileset().boxOf(tile.id(), width, height);
        }
        return switch (shape) {
            case POINT -> new Box(0, 0, 0, 0);
            case POLYGON, POLYLINE -> around(points(outline, shapeKey(outline)));
            default -> new Box(0, 0, width, height);
        };
    }

    private static List<double[]> points(Node outline, String key) {
        List<double[]> points = new ArrayList<>();
        if (!outline.isXml()) {
            for (Node point : outline.all(key)) {
                points.add(new double[] {point.number("x", 0), point.number("y", 0)});
            }
            return points;
        }
        Node element = Objects.requireNonNull(outline.child(key));
        for (String pair : element.text("points").split(" ", -1)) {
            if (!pair.isEmpty()) {
                int comma = pair.indexOf(',');
                points.add(new double[] {
                    coordinate(element, pair.substring(0, Math.max(0, comma))),
                    coordinate(element, pair.substring(comma + 1))
                });
            }
        }
        return points;
    }

    private static double coordinate(Node element, String text) {
        return element.pixels("points", element.decimal("points", text).doubleValue());
    }

    private static Box around(List<double[]> points) {
        double[] least = points.isEmpty() ? new double[2] : points.get(0).clone();
        double[] most = least.clone();
        for (double[] point : points) {
            for (int axis = 0; axis < 2; axis++) {
                least[axis] = Math.min(least[axis], point[axis]);
                most[axis] = Math.max(most[axis], point[axis]);
            }
        }
        return new Box(least[0], least[1], most[0] - least[0], most[1] - least[1]);
    }

    /** Tiled turns an object about its position. The box goes where that takes its middle. */
    private static Box place(Box box, double x, double y, double rotation) {
        double left = Math.min(box.x(), box.x() + box.width());
        double top = Math.min(box.y(), box.y() + box.height());
        double width = Math.abs(box.width());
        double height = Math.abs(box.height());
        if (rotation == 0) {
            return new Box(x + left, y + top, width, height);
        }
        double sin = StrictMath.sin(Math.toRadians(rotation));
        double cos = StrictMath.cos(Math.toRadians(rotation));
        double middleX = left + width / 2;
        double middleY = top + height / 2;
        return new Box(
                rounded(x + middleX * cos - middleY * sin - width / 2),
                rounded(y + middleX * sin + middleY * cos - height / 2),
                width,
                height);
    }

    /** A quarter turn must not leave a middle a hair short of a tile's edge. */
    private static double rounded(double pixels) {
        return Math.round(pixels * 1e6) / 1e6;
    }
}
