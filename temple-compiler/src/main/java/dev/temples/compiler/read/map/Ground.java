package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.geometry.Gaps;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.legend.LegendLimit;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Direction;
import dev.temples.model.Gait;
import java.util.ArrayList;
import java.util.List;

/** Lays a map's layers of tiles on a {@link Terrain} of whole tiles, and checks them. */
final class Ground {
    final Terrain terrain;

    private final MapGrid map;
    private final boolean emptyIsFloor;
    private final Faults faults;

    /** @param emptyIsFloor whether a place with no tile is part of its level */
    Ground(MapGrid map, boolean emptyIsFloor, Faults faults) {
        this.map = map;
        this.emptyIsFloor = emptyIsFloor;
        this.faults = faults;
        terrain = new Terrain(map.levels, map.gait.hasBody() ? Gait.TILE : map.gait);
        for (LevelGrid grid : map.levels) {
            if (emptyIsFloor) {
                layExtent(grid);
            }
            for (MatchedLevel.Tiles layer : grid.matched.layers()) {
                if (map.fits(layer.tiles().layer()) && (layer.playsAPart() || !isAllLaid(grid))) {
                    paint(grid, layer);
                }
            }
        }
    }

    /** Reports what is wrong with the tiles, once all else is painted. */
    void check() {
        for (LevelGrid grid : map.levels) {
            for (MatchedLevel.Tiles layer : grid.matched.layers()) {
                if (!map.fits(layer.tiles().layer())) {
                    checkOffGrid(grid, layer);
                } else if (!map.gait.hasBody() && terrain.hasLedges() && layer.playsAPart()) {
                    checkLedges(grid, layer);
                }
            }
            checkOverlaps(grid);
        }
    }

    /** Most layers are scenery over ground that is there already. */
    private boolean isAllLaid(LevelGrid grid) {
        for (int tile = grid.firstTile; tile < grid.endTile(); tile = terrain.endOfRun(tile, grid.endTile())) {
            if (!terrain.isLaid(tile)) {
                return false;
            }
        }
        return true;
    }

    private void layExtent(LevelGrid grid) {
        List<Rect> places = new ArrayList<>();
        for (Box box : grid.matched.level().extent()) {
            places.add(map.place(box));
        }
        // Tiled saves no chunk that has no tile, so the middle of a large hall is a gap among the chunks.
        places.addAll(Gaps.enclosedBy(places));
        for (Rect place : places) {
            for (int y = place.top(); y < place.bottom(); y++) {
                terrain.mark(grid.tile(place.left(), y), grid.tile(place.right(), y), Terrain.LAID);
            }
        }
    }

    private void paint(LevelGrid grid, MatchedLevel.Tiles layer) {
        // One more than each kind, so that an empty place is 0.
        int[] marks = new int[layer.palette().size() + 1];
        boolean hasConditions = false;
        for (int kind = 0; kind < marks.length - 1; kind++) {
            Meaning meaning = layer.palette().get(kind);
            marks[kind + 1] = layer.fills(kind, map.editor) ? Terrain.LAID | Terrain.marks(meaning) : 0;
            hasConditions |= meaning.isConditionalFloor();
        }
        for (TileChunk chunk : layer.tiles().chunks()) {
            Rect place = map.place(layer.tiles().layer(), chunk);
            Rect shown = place.intersection(grid.bounds);
            for (int y = shown.top(); y < shown.bottom(); y++) {
                for (int x = shown.left(), end; x < shown.right(); x = end) {
                    int kind = chunk.kindAt(x - place.left(), y - place.top());
                    for (end = x + 1; end < shown.right(); end++) {
                        int next = chunk.kindAt(end - place.left(), y - place.top());
                        if (hasConditions ? next != kind : marks[next + 1] != marks[kind + 1]) {
                            break;
                        }
                    }
                    if (marks[kind + 1] != 0) {
                        paint(grid.tile(x, y), grid.tile(end, y), marks[kind + 1], layer, kind);
                    }
                }
            }
        }
    }

    private void paint(int from, int to, int marks, MatchedLevel.Tiles layer, int kind) {
        terrain.mark(from, to, marks);
        Meaning meaning = layer.palette().get(kind);
        if (meaning.isConditionalFloor()) {
            Spans tiles = new Spans();
            tiles.add(from, to);
            if (!terrain.cover(tiles, meaning.needs)) {
                faults.add(layer.tiles().layer().location(), terrain.place(from), LegendLimit.STACK.complaint());
            }
        }
    }

    /** Each tile of a ledge is a thing, and so needs floor under it. */
    private void checkLedges(LevelGrid grid, MatchedLevel.Tiles layer) {
        Layer about = layer.tiles().layer();
        map.forEachTile(grid, layer.tiles(), (kind, x, y) -> {
            if (layer.palette().get(kind).role == Role.LEDGE && !terrain.isFloor(grid.tile(x, y))) {
                faults.add(
                        about.location(),
                        "the ledge on the layer " + Spelling.quote(about.name()) + " at " + grid.place(x, y),
                        layer.palette().get(kind).rule,
                        Footing.NO_FLOOR);
            }
        });
    }

    /** An ignored tile makes floor of an empty place, so a layer of them plays a part if it hangs over one by the floor. */
    private void checkOffGrid(LevelGrid grid, MatchedLevel.Tiles layer) {
        Layer about = layer.tiles().layer();
        List<String> places = new ArrayList<>();
        map.forEachTile(grid, layer.tiles(), (kind, x, y) -> {
            int tile = grid.tile(x, y);
            if (places.isEmpty()
                    && !emptyIsFloor
                    && layer.fills(kind, map.editor)
                    && !terrain.isLaid(tile)
                    && !terrain.has(tile, Terrain.WALL)
                    && bordersOnFloor(grid, x, y)) {
                places.add(grid.place(x, y));
            }
        });
        for (String place : places) {
            faults.add(
                    about.location(),
                    "the layer " + Spelling.quote(about.name()) + " has the only tile near " + place
                            + ", which would make that floor, but it",
                    about.misfit().orElse("lies off the grid")
                            + "; make it a plain layer on the grid, or put a tile or a wall there");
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
