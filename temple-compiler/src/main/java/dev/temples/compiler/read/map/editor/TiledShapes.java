package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.DrawnShape;
import dev.temples.compiler.read.map.editor.value.DrawnShape.Tool;
import dev.temples.compiler.read.map.editor.value.Figure;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Reads the shape of an object in a map or in a tile's collision editor. */
final class TiledShapes {

    private static final List<String> TOOLS = List.of("point", "text", "ellipse", "capsule", "polygon", "polyline");
    private static final double FULL_TURN = 360;

    private TiledShapes() {}

    /** The base is the object's template, or itself. */
    static DrawnShape of(Node node, Node base, Gids.@Nullable Placed tile, double offsetX, double offsetY) {
        Node outline = tool(node) == Tool.RECTANGLE ? base : node;
        Tool shape = tile == null ? tool(outline) : Tool.RECTANGLE;
        Node sized = node.number("width", 0) > 0 && node.number("height", 0) > 0 ? node : base;
        Box box = new Box(0, 0, sized.number("width", 0), sized.number("height", 0));
        Optional<Figure> corners = Optional.empty();
        if (tile != null) {
            box = tile.tileset().boxOf(tile.id(), box.width(), box.height());
        } else if (shape == Tool.POINT) {
            box = new Box(0, 0, 0, 0);
        } else if (shape == Tool.POLYGON || shape == Tool.POLYLINE) {
            Figure.Kind kind = shape == Tool.POLYGON ? Figure.Kind.POLYGON : Figure.Kind.LINE;
            Figure figure = new Figure(kind, points(outline, shape.keyword()));
            box = figure.bounds();
            corners = Optional.of(figure.moved(-box.x(), -box.y()));
        }
        double rotation = (node.number("rotation", base.number("rotation", 0)) % FULL_TURN + FULL_TURN) % FULL_TURN;
        Box placed = place(box, node.number("x", 0) + offsetX, node.number("y", 0) + offsetY, rotation);
        return new DrawnShape(shape, placed, rotation, corners);
    }

    /** A rectangle is also an instance that leaves its shape to its template. */
    private static Tool tool(Node node) {
        Tool found = Tool.RECTANGLE;
        for (String key : TOOLS) {
            if (node.isXml() ? node.child(key) != null : !node.getOr(key, false).equals(false)) {
                if (found != Tool.RECTANGLE) {
                    throw node.fault("the object has more than one shape");
                }
                found = Tool.valueOf(key.toUpperCase(Locale.ROOT));
            }
        }
        return found;
    }

    private static double[] points(Node outline, String key) {
        if (!outline.isXml()) {
            List<Node> listed = outline.all(key);
            double[] points = new double[2 * listed.size()];
            for (int i = 0; i < points.length; i++) {
                points[i] = listed.get(i / 2).number(i % 2 == 0 ? "x" : "y", 0);
            }
            return points;
        }
        Node element = Objects.requireNonNull(outline.child(key));
        StringTokenizer pairs = new StringTokenizer(element.text("points"));
        int count = pairs.countTokens();
        if (count > MapLimit.CORNERS.max()) {
            throw element.fault(MapLimit.CORNERS.refusal("this shape"));
        }
        double[] points = new double[2 * count];
        for (int i = 0; i < points.length; i += 2) {
            String pair = pairs.nextToken();
            int comma = pair.indexOf(',');
            points[i] = coordinate(element, pair.substring(0, Math.max(0, comma)));
            points[i + 1] = coordinate(element, pair.substring(comma + 1));
        }
        return points;
    }

    private static double coordinate(Node element, String text) {
        return element.pixels("points", element.decimal("points", text).doubleValue());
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
                Figure.tidy(x + middleX * cos - middleY * sin - width / 2),
                Figure.tidy(y + middleX * sin + middleY * cos - height / 2),
                width,
                height);
    }
}
