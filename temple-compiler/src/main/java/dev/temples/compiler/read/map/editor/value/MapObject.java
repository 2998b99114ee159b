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
 * @param tile the tile that a Tiled tile object shows, with its flip and collision shapes; its only misfit is to be missing
 */
public record MapObject(
        String key,
        String id,
        String className,
        String name,
        Layer layer,
        Map<String, Object> fields,
        DrawnShape shape,
        Optional<TileKind> tile,
        Location location) {

    /** An upright box that no editor saved as an object. Its name is its id. */
    public static MapObject upright(
            String key, String className, String name, Layer layer, Box box, Location location) {
        return new MapObject(
                key, name, className, name, layer, Map.of(), DrawnShape.of(box), Optional.empty(), location);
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
                DrawnShape.of(box),
                Optional.of(tile),
                layer.location());
    }

    /** That of its shape. */
    public Box box() {
        return shape.box();
    }

    /** The collision shapes of its tile, in its level's pixels. */
    public List<Figure> collisionShapes() {
        List<Figure> turned = new ArrayList<>();
        for (Figure figure : tile.isPresent() ? tile.get().shapesIn(box()) : List.<Figure>of()) {
            turned.add(figure.turned(shape.rotation(), box()));
        }
        return turned;
    }

    /** With an upright box about its middle in the place of its shape and its tile. */
    public MapObject sized(double width, double height) {
        Box sized = new Box(box().middleX() - width / 2, box().middleY() - height / 2, width, height);
        return new MapObject(key, id, className, name, layer, fields, DrawnShape.of(sized), Optional.empty(), location);
    }

    /** So many pixels right and down. */
    public MapObject moved(double east, double south) {
        DrawnShape moved = new DrawnShape(shape.tool(), box().moved(east, south), shape.rotation(), shape.corners());
        return new MapObject(key, id, className, name, layer, fields, moved, tile, location);
    }
}
