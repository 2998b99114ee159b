package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.BreadthFirst;
import dev.temples.model.Gait;
import dev.temples.model.Walking;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A map painted and flooded for one hero: its patches, the steps between them, and where its pieces are used. */
final class Survey {
    /** A use of a warp from one patch that lands in another, with a tile that it starts from. */
    record Ride(Patch from, Patch to, int tile) {}

    final MapGrid map;
    final List<MapPiece> pieces;
    final Terrain terrain;
    final Footing footing;
    final Landings landings;
    final Patches patches;
    final List<Walking.Jump> jumps;

    /** It is whole only if nothing was reported. */
    Survey(MapGrid map, Gait gait, List<MapPiece> pieces, Faults faults) {
        this.map = map;
        this.pieces = pieces;
        Painter painter = new Painter(new Stance(map, gait), pieces, faults);
        terrain = painter.terrain;
        footing = new Footing(painter, pieces, faults);
        landings = footing.landings;
        patches = new Patches(terrain);
        jumps = new Crossings(patches, landings).jumps;
    }

    /** The patches from which a thing is used, each with one of its tiles. */
    Map<Patch, Integer> usedFrom(MapPiece thing) {
        return patches.at(footing.usedFrom(thing));
    }

    /** The rides of a warp that is not automatic. */
    List<Ride> rides(MapPiece warp) {
        List<Ride> rides = new ArrayList<>();
        if (warp.meaning.keepsOffset()) {
            Set<List<Patch>> known = new HashSet<>();
            for (int tile : footing.usedFrom(warp).tiles()) {
                Ride ride = new Ride(patches.at(tile), patches.at(landings.of(warp, tile)), tile);
                if (known.add(List.of(ride.from, ride.to))) {
                    rides.add(ride);
                }
            }
        } else if (terrain.isFloor(landings.of(warp))) {
            for (Map.Entry<Patch, Integer> from : usedFrom(warp).entrySet()) {
                rides.add(new Ride(from.getKey(), patches.at(landings.of(warp)), from.getValue()));
            }
        }
        return rides;
    }

    /** The numbers of the patches in which the hero can stand with every door open and every condition met. */
    BreadthFirst reach() {
        ListsByKey<Patch, Patch> rides = new ListsByKey<>();
        BreadthFirst reach = new BreadthFirst(patches.all().size());
        for (MapPiece piece : pieces) {
            if ((piece.role() == Role.START || !piece.meaning.restartOf.isEmpty())
                    && terrain.isFloor(landings.of(piece))) {
                reach.start(patches.at(landings.of(piece)).number);
            } else if (piece.role() == Role.WARP && !piece.meaning.automatic) {
                for (Ride ride : rides(piece)) {
                    rides.add(ride.from, ride.to);
                }
            }
        }
        while (reach.hasNext()) {
            Patch here = patches.all().get(reach.next());
            for (Patch.Exit exit : here.steps.keySet()) {
                reach.reach(exit.end().number);
            }
            for (Patch landing : rides.get(here)) {
                reach.reach(landing.number);
            }
        }
        return reach;
    }
}
