package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.HeroReader;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Gait;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a map's gaps a little wider and a little narrower, and reports where that changes what can be walked to. */
final class Doubts {
    private final Survey survey;
    private final MapGrid map;
    private final Faults faults;

    private Doubts(Survey survey, Faults faults) {
        this.survey = survey;
        this.faults = faults;
        map = survey.map;
    }

    /** Works on the patches as they were flooded. */
    static void check(Survey survey, Faults faults) {
        Doubts doubts = new Doubts(survey, faults);
        if (!survey.map.namesHero) {
            doubts.checkRounding();
        } else if (survey.map.gait.hasBody()) {
            Walks own = new Walks(survey);
            doubts.checkSize(own, 1);
            doubts.checkSize(own, -1);
        }
    }

    private void checkRounding() {
        List<MapPiece> outwards = new ArrayList<>(survey.pieces);
        List<MapPiece> inwards = new ArrayList<>(survey.pieces);
        List<MapPiece> offGrid = new ArrayList<>();
        for (MapPiece piece : survey.pieces) {
            Box box = piece.box;
            Rect outer = map.place(box).hull(piece.tiles);
            Rect inner = TileMath.within(box, map.tileWidth, map.tileHeight);
            if (piece.meaning.isSolid() && !box.isPoint() && outer.size() != inner.size()) {
                outwards.set(piece.index, piece.filling(map.pixels(outer)));
                offGrid.add(outwards.get(piece.index));
                // A door that rounds to nothing can still be walked to.
                Meaning spot = new Meaning(piece.meaning.rule, piece.role() == Role.DOOR ? Role.LOOT : Role.IGNORE);
                inwards.set(piece.index, inner.isEmpty() ? piece.as(spot) : piece.filling(map.pixels(inner)));
            }
        }
        DoubtfulGap gap = offGrid.isEmpty() ? null : between(walks(map.gait, outwards), walks(map.gait, inwards));
        if (gap == null) {
            return;
        }
        MapPiece blamed = gap.to();
        for (MapPiece piece : offGrid) {
            blamed = survey.terrain.under(piece.grid, piece.tiles).contains(gap.tile()) ? piece : blamed;
        }
        faults.ambiguous(
                "hero",
                blamed.location(),
                "what lies off the grid near " + gap.near() + " covers only a part of a tile, so whether the hero gets "
                        + gap.route() + " depends on how it is rounded",
                "If the game tests only the centres of tiles, add this to the top of the temple file:",
                "\"hero\": \"tile\",",
                "If the hero has a body, give its size in pixels, as in \"hero\": {\"width\": 12, \"height\": 8}.");
    }

    private void checkSize(Walks own, int more) {
        Gait gait = map.gait;
        // A body of one pixel or less could slip through a line.
        Gait other = new Gait(gait.kind(), resized(gait.width(), more), resized(gait.height(), more));
        Walks walks = other.equals(gait) ? null : walks(other, survey.pieces);
        DoubtfulGap gap = more > 0 ? between(walks, own) : between(own, walks);
        if (gap != null) {
            LevelGrid level = gap.tile() == Terrain.NOWHERE ? gap.to().grid : survey.terrain.gridOf(gap.tile());
            faults.breaks(
                    Rule.TIGHT_GAP,
                    "",
                    level.matched.location(),
                    "the hero only just " + (more > 0 ? "fits" : "fails to fit") + " near " + gap.near()
                            + ": one a pixel " + (more > 0 ? "larger all round could not" : "smaller all round could")
                            + " get " + gap.route(),
                    "Check the gap in the game, or make it plainly wide or plainly shut.");
        }
    }

    private static double resized(double length, int more) {
        return length + 2 * more < HeroReader.LEAST ? length : length + 2 * more;
    }

    /** What is a fault in another reading is none of the map's, unless that reading cannot be made at all. */
    private @Nullable Walks walks(Gait gait, List<MapPiece> pieces) {
        try {
            return new Walks(new Survey(map, gait, pieces, new Faults()));
        } catch (PastLimit past) {
            if (!map.namesHero) {
                String complaint = "is past a limit; say \"hero\": \"tile\" in the temple file";
                faults.add(map.levels.get(0).matched.location(), "with its walls rounded to tiles, the map", complaint);
            }
            return null;
        }
    }

    private @Nullable DoubtfulGap between(@Nullable Walks narrow, @Nullable Walks wide) {
        return (narrow == null || wide == null)
                ? null
                : DoubtfulGap.between(narrow, wide, survey.pieces).orElse(null);
    }
}
