package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.internal.BreadthFirst;
import java.util.List;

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
        for (MapPiece piece : survey.footing.onWalls) {
            String sides = check.sides(piece);
            if (!sides.isEmpty()) {
                faults.add(
                        piece,
                        "two sides",
                        "lies on a wall, and could be used " + sides + "; move it onto the floor of the side that it"
                                + " faces, or give its rule an \"offset\" that does");
            }
        }
        for (MapPiece piece : body && faults.isEmpty() ? survey.pieces : List.<MapPiece>of()) {
            String sides = piece.role().isUsed() && !piece.meaning.automatic ? check.sides(piece) : "";
            if (!sides.isEmpty()) {
                faults.breaks(
                        Rule.TWO_SIDES,
                        "",
                        piece.location(),
                        piece.describe() + " can be touched, and so used, " + sides,
                        "If the game does not allow that, move it away from the wall, or give its rule a smaller"
                                + " \"size\".");
            }
        }
    }

    /** Two places from which it is used, if they are on two sides; else empty. */
    private String sides(MapPiece piece) {
        Terrain terrain = survey.terrain;
        boolean body = terrain.gait.hasBody();
        int[] tiles = body
                ? survey.usedFrom(piece).values().stream()
                        .mapToInt(tile -> tile)
                        .toArray()
                : survey.footing.usedFrom(piece).tiles();
        int first = Terrain.NOWHERE;
        for (int tile : tiles) {
            // A body that is partly in a door or on conditional floor is on no side of it.
            if (reach.has(survey.patches.at(tile).number) && (!body || ground(tile) != 0)) {
                first = first == Terrain.NOWHERE ? tile : first;
                if (tile != first && (ground(tile) == 0 || ground(tile) != ground(first))) {
                    return "both from " + terrain.place(first) + " and from " + terrain.place(tile)
                            + ", which no plain floor joins";
                }
            }
        }
        return "";
    }

    private int ground(int tile) {
        return grounds[survey.patches.at(tile).number];
    }

    private boolean isPlain(Patch patch) {
        return !survey.terrain.isLedge(patch.tile) && !patch.cover.bars();
    }
}
