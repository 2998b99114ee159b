package dev.temples.compiler.read.map.editor.value;

import dev.temples.compiler.diagnostic.Location;
import java.util.Map;
import java.util.Optional;

/**
 * An LDtk entity or a Tiled object, with all that it inherits.
 *
 * @param key unique in the whole {@link EditorMap}, and what a {@link FieldValue.Reference} holds; not for users
 * @param id as the editor shows it: LDtk's iid, or Tiled's number, which is unique only in its level. It is empty in
 *     files from before LDtk 1.0.
 * @param className empty if it has none
 * @param name empty if it has none
 * @param fields those that are set; a member of a Tiled class property is also there as {@code outer.member}
 * @param box after pivot, alignment and all offsets; a rotated object is this box turned about its middle
 * @param rotation in degrees clockwise, from 0 up to 360
 * @param tile the tile that a Tiled tile object shows, with its flip and collision shapes; its only misfit is to be missing
 */
public record MapObject(
        String key,
        String id,
        String className,
        String name,
        Layer layer,
        Map<String, FieldValue> fields,
        Box box,
        Shape shape,
        double rotation,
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
        POLYLINE
    }
}
