package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.List;

/** Lays every tile and piece of a map on a {@link Terrain}. */
final class Painter {
    private final MapGrid map;
    private final Terrain terrain;
    private final Faults faults;

    private Painter(MapGrid map, Faults faults) {
        this.map = map;
        this.faults = faults;
        terrain = new Terrain(map.levels);
    }

    /**
     * The terrain, which counts only if nothing was reported.
     *
     * @param emptyIsFloor whether a place with no tile is part of its level
     */
    static Terrain paint(MapGrid map, List<Piece> pieces, boolean emptyIsFloor, Faults faults) {
        Painter painter = new Painter(map, faults);
        for (LevelGrid grid : map.levels) {
            if (emptyIsFloor) {
                painter.layExtent(grid);
            }
            for (MatchedLevel.Tiles layer : grid.matched.layers()) {
                if (map.fits(layer.tiles().layer())) {
                    painter.paint(grid, layer);
                }
            }
        }
        painter.paint(pieces);
        for (LevelGrid grid : map.levels) {
            for (MatchedLevel.Tiles layer : grid.matched.layers()) {
                if (map.fits(layer.tiles().layer())) {
                    painter.checkLedges(grid, layer);
                } else if (!emptyIsFloor) {
                    painter.checkOffGrid(grid, layer);
                }
            }
            painter.checkOverlaps(grid);
        }
        return painter.terrain;
    }

    private void layExtent(LevelGrid grid) {
        List<Rect> places = new ArrayList<>();
        for (Box box : grid.matched.level().extent()) {
            places.add(map.place(box));
        }
        // Tiled saves no chunk that has no tile, so the middle of a large hall is a gap among the chunks.
        places.addAll(Gaps.enclosedBy(places));
        for (Rect place : places) {
            lay(grid, place);
        }
    }

    private void lay(LevelGrid grid, Rect place) {
        for (int y = place.top(); y < place.bottom(); y++) {
            for (int x = place.left(), tile = grid.tile(x, y); x < place.right(); x++, tile++) {
                terrain.lay(tile);
            }
        }
    }

    private void paint(LevelGrid grid, MatchedLevel.Tiles layer) {
        Meaning[] palette = layer.palette().toArray(new Meaning[0]);
        for (TileChunk chunk : layer.tiles().chunks()) {
            Rect place = map.place(layer.tiles().layer(), chunk);
            Rect shown = place.intersection(grid.bounds);
            for (int y = shown.top(); y < shown.bottom(); y++) {
                for (int x = shown.left(), tile = grid.tile(x, y); x < shown.right(); x++, tile++) {
                    int kind = chunk.kindAt(x - place.left(), y - place.top());
                    if (kind != TileChunk.EMPTY && layer.fills(kind, map.editor)) {
                        terrain.lay(tile);
                        paintGround(tile, palette[kind]);
                    }
                }
            }
        }
    }

    private void paintGround(int tile, Meaning meaning) {
        if (meaning.throughWalls) {
            terrain.clear(tile);
        }
        if (meaning.role == Role.WALL) {
            terrain.addWall(tile);
        } else if (meaning.role == Role.LEDGE) {
            terrain.addLedge(tile, meaning.toward.orElseThrow());
        } else if (meaning.role == Role.FLOOR && !meaning.needs.isAlways()) {
            terrain.add(tile, meaning.needs);
        }
    }

    private void paint(List<Piece> pieces) {
        long covered = 0;
        for (Piece piece : pieces) {
            covered += piece.role() == Role.IGNORE ? 0 : piece.onMap().size();
            if (covered > LegendLimit.COVERED.max) {
                faults.add(piece, "is one too many: " + LegendLimit.COVERED.refusal("the map"));
                return;
            }
        }
        // What makes floor goes first, since it decides whose tile a place is where levels touch.
        for (Piece piece : pieces) {
            for (int tile : piece.meaning.throughWalls ? terrain.under(piece) : new int[0]) {
                terrain.clear(tile);
            }
        }
        for (Piece piece : pieces) {
            Role role = piece.role();
            boolean covers = role == Role.DOOR || role == Role.GOAL || piece.meaning.automatic;
            if (covers || (role.isGround() && role != Role.IGNORE)) {
                paint(piece, covers);
            }
        }
    }

    private void paint(Piece piece, boolean covers) {
        for (int tile : terrain.under(piece)) {
            Cover cover = terrain.cover(tile);
            if (cover.pieces.size() + cover.conditions.size() >= LegendLimit.STACK.max) {
                faults.add(piece, "is one too many: " + LegendLimit.STACK.refusal("the map"));
                return;
            }
            if (covers) {
                terrain.add(tile, piece);
            } else {
                paintGround(tile, piece.meaning);
            }
        }
    }

    /** Each tile of a ledge is a thing, and so needs floor under it. */
    private void checkLedges(LevelGrid grid, MatchedLevel.Tiles layer) {
        boolean hasLedges = false;
        for (Meaning meaning : layer.palette()) {
            hasLedges |= meaning.role == Role.LEDGE;
        }
        Layer about = layer.tiles().layer();
        for (TileChunk chunk : hasLedges ? layer.tiles().chunks() : List.<TileChunk>of()) {
            Rect place = map.place(about, chunk);
            Rect shown = place.intersection(grid.bounds);
            for (int y = shown.top(); y < shown.bottom(); y++) {
                for (int x = shown.left(); x < shown.right(); x++) {
                    int kind = chunk.kindAt(x - place.left(), y - place.top());
                    if (kind != TileChunk.EMPTY
                            && layer.palette().get(kind).role == Role.LEDGE
                            && !terrain.isFloor(grid.tile(x, y))) {
                        faults.add(
                                about.location(),
                                "the ledge on the layer " + Spelling.quote(about.name()) + " at " + grid.place(x, y),
                                layer.palette().get(kind).rule,
                                Footing.NO_FLOOR);
                    }
                }
            }
        }
    }

    /** An ignored tile makes floor of an empty place, so a layer of them plays a part if it hangs over one by the floor. */
    private void checkOffGrid(LevelGrid grid, MatchedLevel.Tiles layer) {
        Layer about = layer.tiles().layer();
        for (TileChunk chunk : layer.tiles().chunks()) {
            Rect place = map.place(about, chunk);
            Rect shown = place.intersection(grid.bounds);
            for (int y = shown.top(); y < shown.bottom(); y++) {
                for (int x = shown.left(); x < shown.right(); x++) {
                    int tile = grid.tile(x, y);
                    int kind = chunk.kindAt(x - place.left(), y - place.top());
                    if (kind != TileChunk.EMPTY
                            && layer.fills(kind, map.editor)
                            && !terrain.isLaid(tile)
                            && !terrain.hasWall(tile)
                            && bordersOnFloor(grid, x, y)) {
                        faults.add(
                                about.location(),
                                "the layer " + Spelling.quote(about.name()) + " has the only tile near "
                                        + grid.place(x, y) + ", which would make that floor, but it",
                                about.misfit().orElse("lies off the grid")
                                        + "; make it a plain layer on the grid, or put a tile or a wall there");
                        return;
                    }
                }
            }
        }
    }

    /** A hero could come to a place only from floor beside it, since one who lands on no tile is an error. */
    private boolean bordersOnFloor(LevelGrid grid, int x, int y) {
        for (Direction side : Direction.values()) {
            if (terrain.isFloor(terrain.find(grid, x + side.colStep(), y + side.rowStep()))) {
                return true;
            }
        }
        return false;
    }

    private void checkOverlaps(LevelGrid grid) {
        for (LevelGrid.Neighbour neighbour : grid.neighbours) {
            LevelGrid other = neighbour.grid();
            if (other.firstTile < grid.firstTile) {
                checkOverlap(grid, other, neighbour.east(), neighbour.south());
            }
        }
    }

    private void checkOverlap(LevelGrid grid, LevelGrid other, int east, int south) {
        Rect both = grid.bounds.intersection(other.bounds.shifted(-east, -south));
        for (int y = both.top(); y < both.bottom(); y++) {
            for (int x = both.left(); x < both.right(); x++) {
                int own = grid.tile(x, y);
                int theirs = other.tile(x + east, y + south);
                if (terrain.isLaid(own)
                        && terrain.isLaid(theirs)
                        && (terrain.isFloor(own) || terrain.isFloor(theirs))) {
                    faults.add(
                            grid.matched.level().location(),
                            terrain.place(own) + " is also " + terrain.place(theirs) + ":",
                            "levels overlap at one depth; move them apart, or put them at different depths");
                    return;
                }
            }
        }
    }
}
