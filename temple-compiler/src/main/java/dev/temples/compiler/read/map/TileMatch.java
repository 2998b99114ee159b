package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.Role;

/** A kind of tile in a layer, and what its rule makes of it. */
final class TileMatch extends Match {
    final TileKind tile;
    private final MatchedLayer layer;
    private final int kind;

    TileMatch(MatchedLevel level, MatchedLayer layer, int kind, MapObject object, Meaning meaning) {
        super(level, object, meaning);
        this.layer = layer;
        this.kind = kind;
        tile = object.tile().orElseThrow();
    }

    /** Whether it keeps its place from being empty. LDtk's scenery often lies over the void, and does not. */
    boolean fills(Editor editor) {
        return editor == Editor.TILED || meaning.role != Role.IGNORE || tile.isCell();
    }

    /** Whether it is ground that takes its whole place, so that several in a row are one box. */
    boolean isWholeGround() {
        return meaning.role.isGround()
                && (meaning.form.isWhole() || (meaning.form == Meaning.Form.DRAWN && !tile.hasCollisionShapes()));
    }

    @Override
    int count() {
        return layer.occurrences(kind).count;
    }

    /** Such as {@code stone on the layer "Walls" at tile 3,0 of Cellar}. */
    @Override
    String describe() {
        String number = tile.isCell()
                ? "value " + tile.value()
                : "id " + tile.value() + " of the tileset " + Spelling.quote(tile.tileset());
        TileLayer.Occurrences first = layer.occurrences(kind);
        return (tile.className().isEmpty() ? number : tile.className()) + " on the layer "
                + Spelling.quote(layer.about.name()) + " at " + TileMath.tile(first.column, first.row, level.name);
    }
}
