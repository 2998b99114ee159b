package dev.temples.compiler.read.map.editor.value;

import dev.temples.compiler.diagnostic.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An LDtk entity or a Tiled object, with all that it inherits.
 *
 * @param key unique in the whole {@link EditorMap}, and what a {@link FieldValues.Reference} holds; not for users
 * @param id as the editor shows it: LDtk's iid, or Tiled's number, which is unique only in its level. It is empty in
 *     files from before LDtk 1.0.
 * @param className empty if it has none
 * @param name empty if it has none
 * @param fields those that are set; a member of a Tiled class property is also there as {@code outer.member}
 * @param box after pivot, alignment and all offsets; a rotated object is this box turned about its middle
 * @param rotation in degrees clockwise, from 0 up to 360
 * @param corners those of a polygon or a polyline, from the top left corner of its box and before it is turned
 * @param tile the tile that a Tiled tile object shows, with its flip and collision shapes; its only misfit is to be missing
 */
public record MapObject(
        String key,
        String id,
        String className,
        String name,
        Layer layer,
        Map<String, Object> fields,
        Box box,
        Shape shape,
        double rotation,
        Optional<Figure> corners,
        Optional<TileKind> tile,
        Location location) {

    /** An object's outline. Entities and tile objects are rectangles. */
    public enum Shape {
        RECTANGLE,
        POINT,
        /** A rectangle that shows a text. */
        TEXT,
        ELLIPSE,
        CAPSULE,
        POLYGON,
        POLYLINE;

        /** This shape with the other parts of an object. A curve becomes many short edges. */
        public Figure figure(Box box, double rotation, Optional<Figure> corners) {
            double radius = Math.min(box.width(), box.height()) / 2;
            Figure upright = switch (this) {
                case RECTANGLE, POINT, TEXT -> Figure.of(box);
                case ELLIPSE -> Figure.rounded(box, box.width() / 2, box.height() / 2);
                case CAPSULE -> Figure.rounded(box, radius, radius);
                case POLYGON, POLYLINE -> corners.orElseThrow().moved(box.x(), box.y());
            };
            return upright.turned(rotation, box);
        }
    }

    /** An upright box that no editor saved as an object. Its name is its id. */
    public static MapObject upright(
            String key, String className, String name, Layer layer, Box box, Location location) {
        return new MapObject(
                key,
                name,
                className,
                name,
                layer,
                Map.of(),
                box,
                Shape.RECTANGLE,
                0,
                Optional.empty(),
                Optional.empty(),
                location);
    }

    /** A tile of a layer, as an object with no key. */
    public static MapObject ofTile(Layer layer, TileKind tile, Box box) {
        return new MapObject(
                "",
                "",
                tile.className(),
                "",
                layer,
                tile.fields(),
                box,
                Shape.RECTANGLE,
                0,
                Optional.empty(),
                Optional.of(tile),
                layer.location());
    }

    /** Its shape, in its level's pixels. */
    public Figure figure() {
        return shape.figure(box, rotation, corners);
    }

    /** The collision shapes of its tile, in its level's pixels. */
    public List<Figure> collisionShapes() {
        List<Figure> turned = new ArrayList<>();
        for (Figure figure : tile.isPresent() ? tile.get().shapesIn(box) : List.<Figure>of()) {
            turned.add(figure.turned(rotation, box));
        }
        return turned;
    }

    /** With an upright box about its middle in the place of its shape and its tile. */
    public MapObject sized(double width, double height) {
        Box sized = new Box(box.middleX() - width / 2, box.middleY() - height / 2, width, height);
        return new MapObject(
                key,
                id,
                className,
                name,
                layer,
                fields,
                sized,
                Shape.RECTANGLE,
                0,
                Optional.empty(),
                Optional.empty(),
                location);
    }

    /** So many pixels right and down. */
    public MapObject moved(double east, double south) {
        Box moved = box.moved(east, south);
        return new MapObject(key, id, className, name, layer, fields, moved, shape, rotation, corners, tile, location);
    }
}
