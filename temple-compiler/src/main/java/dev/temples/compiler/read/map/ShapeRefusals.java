package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Gait;
import java.util.Optional;

/** Names what could make a thing lie elsewhere in the game than on the tiles that we would give it. */
final class ShapeRefusals {
    private static final String OR_IGNORE = ", or give it a rule with \"is\": \"ignore\"";
    private static final String NEEDS_HERO =
            ", and only upright rectangles and points are read until the temple file has a \"hero\"; add \"hero\": \"tile\" or the size of the body, as in {\"width\": 12, \"height\": 8}"
                    + OR_IGNORE;

    private ShapeRefusals() {}

    /** The complaint about a thing that is not ignored, if there is one. */
    static Optional<String> of(Match match, Optional<Gait> hero) {
        Meaning meaning = match.meaning;
        MapObject object = meaning.reshaped(match.object);
        TileKind tile = object.tile().orElse(null);
        if (object.layer().misfit().isPresent()) {
            return Optional.of(
                    "is on the layer " + Spelling.quote(object.layer().name()) + ", which "
                            + object.layer().misfit().get() + "; move it to a plain layer" + OR_IGNORE);
        }
        if (meaning.hasSides() && hero.isPresent() && hero.get().hasBody()) {
            return Optional.of("is a floor with sides, which only a hero who steps can have; make it a \"ledge\", or"
                    + " delete \"enterFrom\" and \"exitTo\"");
        }
        if (meaning.form == Meaning.Form.OUTLINE && hero.isEmpty()) {
            return Optional.of("is an outline" + NEEDS_HERO);
        }
        boolean readsShapes =
                meaning.role == Role.WALL || (hero.isPresent() && (meaning.isSolid() || !meaning.role.isGround()));
        boolean replacesShapes = meaning.form.isWhole() || !meaning.size.isEmpty();
        if (tile != null && tile.hasCollisionShapes() && !readsShapes && !replacesShapes) {
            return Optional.of("has collision shapes, which could block a part of its tile; make it a \"wall\", add"
                    + " \"shape\": \"tile\" to its rule if they play no part" + OR_IGNORE);
        }
        if (match instanceof TileMatch laid) {
            return laid.tile.misfit().isEmpty() ? Optional.empty() : ofMisfit(laid.tile, meaning, hero);
        } else if (meaning.form == Meaning.Form.CELL) {
            return Optional.of(
                    "is an object, and \"shape\": \"cell\" is for the tiles of a layer; give it a rule without that");
        }
        String outline = switch (object.shape().tool()) {
            case RECTANGLE, POINT, TEXT -> object.shape().rotation() == 0 ? "" : "rotated";
            case ELLIPSE -> "round (an ellipse)";
            case CAPSULE -> "round (a capsule)";
            case POLYGON -> "a polygon";
            case POLYLINE -> "a polyline";
        };
        return outline.isEmpty() || hero.isPresent() ? Optional.empty() : Optional.of("is " + outline + NEEDS_HERO);
    }

    /** Some games look up a tile by its place, and others take its picture. Collision shapes lie on the picture. */
    private static Optional<String> ofMisfit(TileKind tile, Meaning meaning, Optional<Gait> hero) {
        boolean takesPicture = meaning.form == Meaning.Form.TILE
                || !meaning.size.isEmpty()
                || (tile.hasCollisionShapes() && hero.isPresent() && hero.get().hasBody());
        return meaning.form == Meaning.Form.CELL
                        || (takesPicture && tile.drawn().isPresent())
                ? Optional.empty()
                : Optional.of(tile.misfit().orElseThrow()
                        + ", so what it covers is unclear; add \"shape\": \"cell\" to its rule for its one place on the grid"
                        + (tile.drawn().isPresent() ? " or \"shape\": \"tile\" for all of its picture" : "")
                        + OR_IGNORE);
    }
}
