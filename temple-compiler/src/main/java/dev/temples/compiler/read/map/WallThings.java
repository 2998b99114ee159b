package dev.temples.compiler.read.map;

import dev.temples.internal.BreadthFirst;
import java.util.ArrayList;
import java.util.List;

/**
 * Refuses a thing on a wall that could be used from two sides of it. The map does not say which side it faces, and to
 * take both would let the hero reach through the wall.
 */
final class WallThings {
    private WallThings() {}

    /** Works on the patches as they were flooded. */
    static void check(
            Terrain terrain, Patches patches, Footing footing, List<Piece> pieces, Piece start, Faults faults) {
        if (footing.onWalls.isEmpty()) {
            return;
        }
        BreadthFirst reach = reach(patches, footing, pieces, start);
        int[] grounds = grounds(terrain, patches.all());
        for (Piece piece : footing.onWalls) {
            int first = Terrain.NOWHERE;
            for (int tile : footing.usedFrom(piece)) {
                if (!reach.has(patches.at(tile).number)) {
                    continue;
                }
                first = first == Terrain.NOWHERE ? tile : first;
                int ground = grounds[patches.at(tile).number];
                if (tile != first && (ground == 0 || ground != grounds[patches.at(first).number])) {
                    faults.add(
                            piece,
                            "lies on a wall, and could be used both from " + terrain.place(first) + " and from "
                                    + terrain.place(tile) + ", which no plain floor joins; move it onto the floor of"
                                    + " the side that it faces");
                    break;
                }
            }
        }
    }

    /** Where the hero can stand with every door open and every condition met. */
    private static BreadthFirst reach(Patches patches, Footing footing, List<Piece> pieces, Piece start) {
        List<List<Patch>> rides = new ArrayList<>();
        for (int i = 0; i < patches.all().size(); i++) {
            rides.add(new ArrayList<>());
        }
        for (Piece piece : pieces) {
            if (piece.role() == Role.WARP && !piece.meaning.automatic) {
                for (Patch from : patches.at(footing.usedFrom(piece))) {
                    rides.get(from.number).add(patches.at(footing.landing(piece)));
                }
            }
        }
        BreadthFirst reach = new BreadthFirst(rides.size()).start(patches.at(footing.landing(start)).number);
        while (reach.hasNext()) {
            Patch here = patches.all().get(reach.next());
            for (Patch next : here.steps.keySet()) {
                List<Piece> entered = next.enteredFrom(here);
                Piece last = entered.isEmpty() ? null : entered.get(entered.size() - 1);
                reach.reach(
                        (last != null && last.role() == Role.WARP ? patches.at(footing.landing(last)) : next).number);
            }
            for (Patch landing : rides.get(here.number)) {
                reach.reach(landing.number);
            }
        }
        return reach;
    }

    /** For each patch a number that it shares with all that plain floor joins it to; 0 if it is not plain itself. */
    private static int[] grounds(Terrain terrain, List<Patch> patches) {
        int[] grounds = new int[patches.size()];
        BreadthFirst flood = new BreadthFirst(grounds.length);
        for (Patch first : patches) {
            if (isPlain(terrain, first)) {
                flood.start(first.number);
            }
            while (flood.hasNext()) {
                Patch here = patches.get(flood.next());
                grounds[here.number] = first.number + 1;
                for (Patch next : here.steps.keySet()) {
                    if (isPlain(terrain, next)) {
                        flood.reach(next.number);
                    }
                }
            }
        }
        return grounds;
    }

    private static boolean isPlain(Terrain terrain, Patch patch) {
        return !terrain.isLedge(patch.tile) && !patch.cover.bars();
    }
}
