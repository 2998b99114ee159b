package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.geometry.Region;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.Stride;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Condition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the tiles on which the hero stands to use each piece, and checks that each has the floor that it needs. */
final class Footing {
    static final String NO_FLOOR =
            "has no floor under it, and a wall wins; take the wall away or put a tile there, or add"
                    + " \"throughWalls\": true to its rule if the game lets the hero through";

    final Landings landings;

    /** The loot, switches and warps that lie wholly on walls. */
    final List<MapPiece> onWalls = new ArrayList<>();

    private final Painter painter;
    private final Terrain terrain;
    private final boolean body;
    private final Faults faults;
    private final Spans[] usedFrom;

    /** Also sets apart the tiles on which the hero can bar their own floor. */
    Footing(Painter painter, List<MapPiece> pieces, Faults faults) {
        this.painter = painter;
        this.faults = faults;
        terrain = painter.terrain;
        body = terrain.gait.hasBody();
        landings = new Landings(painter, pieces, faults);
        usedFrom = new Spans[pieces.size()];
        Arrays.fill(usedFrom, new Spans());
        Unsteady unsteady = painter.stance.map().unsteady;
        boolean anySwitched = !unsteady.isEmpty() && markSwitched(Spans.of(0, terrain.size()), unsteady);
        for (MapPiece piece : pieces) {
            if (piece.role().isThing() || piece.role() == Role.LEDGE) {
                usedFrom[piece.index] = stand(piece);
                anySwitched |= markSwitched(usedFrom(piece), Unsteady.of(piece.meaning));
            }
            if (piece.meaning.keepsOffset()) {
                usedFrom[piece.index] = landings.keepOffset(piece, usedFrom(piece));
                if (piece.meaning.automatic) {
                    painter.cover(piece, usedFrom(piece), piece);
                }
            } else if (piece.meaning.lands()) {
                landings.land(piece);
            }
        }
        for (MapPiece piece : body && anySwitched ? pieces : List.<MapPiece>of()) {
            tagSwitched(piece);
        }
    }

    /** The tiles from which a thing is used or unlocked, or on which it acts or wins. A tile may be there twice. */
    Spans usedFrom(MapPiece thing) {
        return usedFrom[thing.index];
    }

    private Spans stand(MapPiece piece) {
        boolean touches = body && !piece.meaning.needsFloor();
        Region region = touches ? painter.stance.touching(piece) : painter.stance.in(piece);
        Spans under = terrain.under(piece.grid.walked, region);
        Spans floor = terrain.floorAmong(under, piece.role() == Role.LEDGE);
        if (floor.isEmpty() && piece.meaning.needsFloor()) {
            faults.add(
                    piece,
                    under.isEmpty() ? "lies outside its level; move it inside" : body ? noRoom(piece) : NO_FLOOR);
            return floor;
        } else if (piece.role() == Role.DOOR) {
            return beside(piece, region, true);
        } else if (floor.isEmpty()) {
            onWalls.add(piece);
            return body
                    ? terrain.floorAmong(terrain.under(piece.grid.walked, painter.stance.near(piece)), false)
                    : beside(piece, region, false);
        }
        return piece.role() == Role.LEDGE ? new Spans() : floor;
    }

    private String noRoom(MapPiece piece) {
        Box bounds = piece.bounds();
        return "lies where the hero's body does not fit; "
                + (painter.isOnNoTile(piece)
                        ? Landings.LAY_A_TILE
                        : (bounds.width() == 0 || bounds.height() == 0 ? "give its rule a \"size\"" : "widen the place")
                                + ", correct \"hero\", or add \"throughWalls\": true to its rule if the game lets the hero through");
    }

    /** The floor around a piece. What is walled up of a door is wall, and has no lock to reach. */
    private Spans beside(MapPiece piece, Region region, boolean ofItsFloor) {
        LevelGrid grid = piece.grid.walked;
        Spans tiles = new Spans();
        for (Stride stride : Stride.STRAIGHT) {
            Region edge = region.edge(stride.direction);
            for (int y = edge.frame.top(); y < edge.frame.bottom(); y++) {
                for (int x : edge.row(y).tiles()) {
                    int own = terrain.find(grid, x, y);
                    int tile = terrain.find(grid, x + stride.east, y + stride.south);
                    if (terrain.isFloor(tile)
                            && (!ofItsFloor || (terrain.isFloor(own) && !terrain.isParted(own, tile, stride)))) {
                        tiles.add(tile, tile + 1);
                    }
                }
            }
        }
        return tiles;
    }

    /** Marks those of these tiles whose floor has a condition that can become false under the hero. */
    private boolean markSwitched(Spans tiles, Unsteady change) {
        boolean any = false;
        for (int i = 0; i < tiles.count(); i++) {
            for (int at = tiles.from(i), end; at < tiles.to(i); at = end) {
                end = terrain.endOfRun(at, tiles.to(i));
                for (Condition condition : terrain.cover(at).conditions) {
                    if (change.mayBreak(condition)) {
                        terrain.mark(at, end, Terrain.SWITCHED);
                        any = true;
                    }
                }
            }
        }
        return any;
    }

    /** Parts the positions at which a body may be unable to move, by what it can do from them. */
    private void tagSwitched(MapPiece piece) {
        Spans tiles = usedFrom(piece);
        for (int i = 0; i < tiles.count(); i++) {
            for (int at = tiles.from(i), end; at < tiles.to(i); at = end) {
                boolean eachDiffers = piece.meaning.keepsOffset() && !piece.meaning.automatic;
                end = eachDiffers ? at + 1 : terrain.endOfRun(at, tiles.to(i));
                if (terrain.has(at, Terrain.SWITCHED)) {
                    painter.cover(
                            piece, Spans.of(at, end), List.of(piece.index, eachDiffers ? landings.of(piece, at) : 0));
                }
            }
        }
    }
}
