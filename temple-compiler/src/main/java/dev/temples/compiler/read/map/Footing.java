package dev.temples.compiler.read.map;

import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the tiles on which the hero stands to use each piece, and checks that each has the floor that it needs. */
final class Footing {
    static final String NO_FLOOR =
            "has no floor under it, and a wall wins; take the wall away or put a tile there, or add"
                    + " \"throughWalls\": true to its rule if the game lets the hero through";

    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int[] NONE = {};

    private final Terrain terrain;
    private final Faults faults;
    private final int[][] usedFrom;
    private final int[] landings;
    /** The loot, switches and warps that lie wholly on walls. */
    final List<Piece> onWalls = new ArrayList<>();

    /** Also isolates the tiles that must each be a patch. */
    Footing(Terrain terrain, List<Piece> pieces, Faults faults) {
        this.terrain = terrain;
        this.faults = faults;
        usedFrom = new int[pieces.size()][];
        Arrays.fill(usedFrom, NONE);
        landings = new int[pieces.size()];
        for (Piece piece : pieces) {
            if (piece.role().isThing() || piece.role() == Role.LEDGE) {
                stand(piece);
            }
            if (piece.role() == Role.START) {
                land(piece, piece, "is the start, but ");
            } else if (piece.role() == Role.WARP) {
                Piece target = pieces.get(piece.target);
                land(piece, target, "leads to " + target.describe() + ", but ");
            }
        }
    }

    /** The tiles from which a thing is used or unlocked, or on which it acts or wins. A tile may be there twice. */
    int[] usedFrom(Piece thing) {
        return usedFrom[thing.index];
    }

    /** The tile on which the start or a warp puts the hero. */
    int landing(Piece piece) {
        return landings[piece.index];
    }

    private void stand(Piece piece) {
        int[] floor = floorAmong(terrain.under(piece));
        if (floor.length == 0 && piece.meaning.needsFloor()) {
            faults.add(piece, piece.onMap().isEmpty() ? "lies outside its level; move it inside" : NO_FLOOR);
        } else if (piece.role() == Role.DOOR) {
            usedFrom[piece.index] = beside(piece, true);
        } else if (floor.length == 0) {
            usedFrom[piece.index] = beside(piece, false);
            onWalls.add(piece);
        } else {
            usedFrom[piece.index] = floor;
        }
        if (!piece.meaning.sets.isEmpty()) {
            for (int tile : usedFrom[piece.index]) {
                if (reads(terrain.cover(tile).conditions, piece.meaning.sets)) {
                    terrain.isolate(tile);
                }
            }
        }
    }

    private static boolean reads(List<Condition> conditions, List<Setting> settings) {
        for (Condition condition : conditions) {
            for (Condition leaf : condition.leaves()) {
                for (Setting setting : settings) {
                    if (leaf instanceof Condition.SwitchIs is && is.switchName().equals(setting.switchName())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private int[] floorAmong(int[] tiles) {
        int count = 0;
        for (int tile : tiles) {
            if (terrain.isFloor(tile)) {
                tiles[count++] = tile;
            }
        }
        return count == tiles.length ? tiles : Arrays.copyOf(tiles, count);
    }

    /** The floor around a piece. What is walled up of a door is wall, and has no lock to reach. */
    private int[] beside(Piece piece, boolean ofItsFloor) {
        Rect place = piece.tiles.intersection(piece.grid.surroundings.grown());
        int[] tiles = new int[place.isEmpty() ? 0 : 2 * (place.width() + place.height())];
        int count = 0;
        for (Direction side : place.isEmpty() ? new Direction[0] : DIRECTIONS) {
            Rect edge = place.edge(side);
            for (int y = edge.top(); y < edge.bottom(); y++) {
                for (int x = edge.left(); x < edge.right(); x++) {
                    int tile = terrain.find(piece.grid, x + side.colStep(), y + side.rowStep());
                    if (terrain.isFloor(tile) && (!ofItsFloor || terrain.isFloor(terrain.find(piece.grid, x, y)))) {
                        tiles[count++] = tile;
                    }
                }
            }
        }
        return Arrays.copyOf(tiles, count);
    }

    private void land(Piece piece, Piece target, String opening) {
        int tile = terrain.find(target.grid, target.middleX, target.middleY);
        landings[piece.index] = tile;
        if (terrain.isFloor(tile) && !terrain.cover(tile).bars()) {
            return;
        }
        String what = tile == Terrain.NOWHERE
                ? "is outside the level; move it inside"
                : terrain.hasWall(tile) && !terrain.isFloor(tile)
                        ? "is a wall; move it onto floor"
                        : !terrain.isFloor(tile)
                                ? "is empty, and so outside; put a tile there, or write \"empty\": \"floor\" in the"
                                        + " temple file"
                                : "has a door or a condition; move it onto plain floor";
        faults.add(
                piece, opening + "the tile under " + (piece == target ? "its" : "that object's") + " middle " + what);
    }
}
