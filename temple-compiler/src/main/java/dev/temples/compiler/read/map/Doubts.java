package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.compiler.read.map.editor.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a map's walls a little wider and a little narrower, and reports where that changes what can be walked to. */
final class Doubts {
    private Doubts() {}

    /** For a legend with no {@code hero}: whether rounding to whole tiles is a guess. */
    static void checkRounding(MapGrid map, List<Piece> pieces, boolean emptyIsFloor, Faults faults) {
        List<Piece> outwards = new ArrayList<>(pieces);
        List<Piece> inwards = new ArrayList<>(pieces);
        boolean differ = false;
        for (Piece piece : pieces) {
            Box box = piece.box;
            if (piece.meaning.isSolid() && (box.width() > 0 || box.height() > 0)) {
                Rect outer = map.place(box).hull(piece.tiles);
                Rect inner = Places.within(box, map.tileWidth, map.tileHeight);
                differ |= !outer.equals(inner);
                outwards.set(piece.index, piece.covering(outer, piece.meaning));
                // A door that rounds to nothing can still be walked to.
                Meaning spot = new Meaning(piece.meaning.rule, piece.role() == Role.DOOR ? Role.LOOT : Role.IGNORE);
                inwards.set(
                        piece.index,
                        inner.isEmpty() ? piece.covering(piece.tiles, spot) : piece.covering(inner, piece.meaning));
            }
        }
        if (!differ) {
            return;
        }
        Optional<Walks> narrow = Walks.of(Painter.paint(map, outwards, emptyIsFloor, new Faults()), outwards);
        Optional<Walks> wide = Walks.of(Painter.paint(map, inwards, emptyIsFloor, new Faults()), inwards);
        if (narrow.isEmpty() || wide.isEmpty()) {
            faults.add(map.levels.get(0).matched.level().location(), "the map", LegendLimit.PATCHES.complaint());
            return;
        }
        Optional<Gap> gap = Gap.between(narrow.get(), wide.get(), pieces);
        if (gap.isPresent()) {
            report(gap.get(), wide.get().terrain, outwards, inwards, faults);
        }
    }

    private static void report(Gap gap, Terrain terrain, List<Piece> outwards, List<Piece> inwards, Faults faults) {
        Piece blamed = gap.to();
        for (Piece piece : outwards) {
            for (int tile : piece.tiles.equals(inwards.get(piece.index).tiles)
                            && piece.meaning == inwards.get(piece.index).meaning
                    ? new int[0]
                    : terrain.under(piece)) {
                blamed = tile == gap.tile() ? piece : blamed;
            }
        }
        faults.breaks(
                Rule.AMBIGUOUS_MAP,
                "hero",
                blamed.identity.location(),
                "what lies off the grid near "
                        + (gap.tile() == Terrain.NOWHERE ? gap.to().describe() : terrain.place(gap.tile()))
                        + " covers only a part of a tile, so whether the hero gets from "
                        + gap.from().describe()
                        + " to " + gap.to().describe() + " depends on how it is rounded",
                "If the game tests only the centres of tiles, add to the temple file: \"hero\": \"tile\"");
    }
}
