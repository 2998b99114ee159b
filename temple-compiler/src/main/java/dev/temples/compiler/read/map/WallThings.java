package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.internal.BreadthFirst;
import java.util.List;
import java.util.Map;

/**
 * Refuses a thing on a wall that could be used from two sides of it. The map does not say which side it faces, and to
 * take both would let the hero reach through the wall. Where a body does touch a thing from two sides, it warns.
 */
final class WallThings {
    private final Survey survey;
    private final BreadthFirst reach;

    /** For each patch a number that it shares with all that plain floor joins it to; 0 if it is not plain itself. */
    private final int[] grounds;

    private WallThings(Survey survey, BreadthFirst reach) {
        this.survey = survey;
        this.reach = reach;
        List<Patch> patches = survey.patches.all();
        grounds = new int[patches.size()];
        BreadthFirst flood = new BreadthFirst(grounds.length);
        for (Patch first : patches) {
            if (isPlain(first)) {
                flood.start(first.number);
            }
            while (flood.hasNext()) {
                Patch here = patches.get(flood.next());
                grounds[here.number] = first.number + 1;
                for (Patch next : here.joined()) {
                    if (isPlain(next)) {
                        flood.reach(next.number);
                    }
                }
            }
        }
    }

    /** Works on the patches as they were flooded. */
    static void check(Survey survey, BreadthFirst reach, Faults faults) {
        boolean body = survey.terrain.gait.hasBody();
        if (!body && survey.footing.onWalls.isEmpty()) {
            return;
        }
        WallThings check = new WallThings(survey, reach);
        for (Piece piece : survey.footing.onWalls) {
            String sides = body ? check.sidesOfBody(piece) : check.sidesOnTiles(piece);
            if (!sides.isEmpty()) {
                faults.add(
                        piece,
                        "two sides",
                        "lies on a wall, and could be used " + sides + "; move it onto the floor of the side that it"
                                + " faces, or give its rule an \"offset\" that does");
            }
        }
        for (Piece piece : body && faults.isEmpty() ? survey.pieces : List.<Piece>of()) {
            String sides = piece.role().isUsed() && !piece.meaning.automatic ? check.sidesOfBody(piece) : "";
            if (!sides.isEmpty()) {
                faults.breaks(
                        Rule.TWO_SIDES,
                        "",
                        piece.identity.location(),
                        piece.describe() + " can be touched, and so used, " + sides,
                        "If the game does not allow that, move it away from the wall, or give its rule a smaller"
                                + " \"size\".");
            }
        }
    }

    private String sidesOnTiles(Piece piece) {
        int first = Terrain.NOWHERE;
        for (int tile : survey.footing.usedFrom(piece).tiles()) {
            if (reach.has(survey.patches.at(tile).number)) {
                first = first == Terrain.NOWHERE ? tile : first;
                if (tile != first && (ground(tile) == 0 || ground(tile) != ground(first))) {
                    return both(first, tile);
                }
            }
        }
        return "";
    }

    /** A body that is partly in a door or on conditional floor is on no side of it. */
    private String sidesOfBody(Piece piece) {
        int first = Terrain.NOWHERE;
        for (Map.Entry<Patch, Integer> from : survey.usedFrom(piece).entrySet()) {
            int tile = from.getValue();
            if (reach.has(from.getKey().number) && ground(tile) != 0) {
                first = first == Terrain.NOWHERE ? tile : first;
                if (ground(tile) != ground(first)) {
                    return both(first, tile);
                }
            }
        }
        return "";
    }

    private String both(int one, int other) {
        return "both from " + survey.terrain.place(one) + " and from " + survey.terrain.place(other)
                + ", which no plain floor joins";
    }

    private int ground(int tile) {
        return grounds[survey.patches.at(tile).number];
    }

    private boolean isPlain(Patch patch) {
        return !survey.terrain.isLedge(patch.tile) && !patch.cover.bars();
    }
}
