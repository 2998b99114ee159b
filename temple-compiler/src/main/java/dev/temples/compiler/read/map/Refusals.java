package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names what could make a thing lie elsewhere in the game than on the tiles that we would give it. */
final class Refusals {
    private static final String OR_IGNORE = ", or give it a rule with \"is\": \"ignore\"";

    private Refusals() {}

    /** The complaint about a thing that is not ignored, if there is one. */
    static Optional<String> of(Traits thing, @Nullable MapObject object, Role role) {
        TileKind tile = (object == null ? thing.tile() : object.tile()).orElse(null);
        if (thing.layer().misfit().isPresent()) {
            return Optional.of("is on the layer " + Spelling.quote(thing.layer().name()) + ", which "
                    + thing.layer().misfit().get() + "; move it to a plain layer" + OR_IGNORE);
        }
        if (tile != null && tile.hasCollisionShapes() && role != Role.WALL) {
            return Optional.of("has collision shapes, which could block a part of its tile; delete them in the"
                    + " tileset, make it a \"wall\"" + OR_IGNORE);
        }
        if (object == null) {
            return tile == null || tile.misfit().isEmpty()
                    ? Optional.empty()
                    : Optional.of(tile.misfit().get() + ", so what it covers is unclear; mark the place with tiles of"
                            + " the grid's size or with a rectangle, and give this one a rule with \"is\": \"ignore\"");
        }
        String outline = switch (object.shape()) {
            case RECTANGLE, POINT, TEXT -> object.rotation() == 0 ? "" : "rotated";
            case ELLIPSE -> "round (an ellipse)";
            case CAPSULE -> "round (a capsule)";
            case POLYGON -> "a polygon";
            case POLYLINE -> "a polyline";
        };
        return outline.isEmpty()
                ? Optional.empty()
                : Optional.of("is " + outline + ", and only upright rectangles and points are read; redraw it as one"
                        + OR_IGNORE);
    }
}
