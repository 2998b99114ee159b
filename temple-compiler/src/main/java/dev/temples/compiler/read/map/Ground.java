package dev.temples.compiler.read.map;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.geometry.Enclosures;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.Stride;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Gait;
import java.util.ArrayList;
import java.util.List;

/** Lays a map's layers of tiles on a {@link Terrain} of whole tiles, and checks them. */
final class Ground {
    final Terrain terrain;

    private final MapGrid map;
    private final Faults faults;

    Ground(MapGrid map, Faults faults) {
        this.map = map;

        this.faults = faults;
        terrain = new Terrain(map.levels, map.gait.hasBody() ? Gait.TILE : map.gait);
        for (LevelGrid grid : map.levels) {
            if (map.emptyIsFloor) {
                layExtent(grid);
            }
            for (MatchedLayer layer : grid.matched.layers) {
                if (map.fits(layer.about) && (layer.playsAPart() || !isAllLaid(grid))) {
                    paint(grid, layer);
                }
            }
        }
    }

    /** Reports what is wrong with the tiles, once all else is painted. */
    void check() {
        for (LevelGrid grid : map.levels) {
            for (MatchedLayer layer : grid.matched.layers) {
                boolean fits = map.fits(layer.about);
                if (!fits && !map.emptyIsFloor) {
                    checkOffGrid(grid, layer);
                } else if (fits && !map.gait.hasBody() && layer.roles().contains(Role.LEDGE)) {
                    checkLedges(grid, layer);
                }
            }
            for (LevelGrid.Neighbour next : grid.neighbours) {
                if (next.grid().firstTile < grid.firstTile) {
                    checkOverlap(grid, next);
                }
            }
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
        for (Box box : grid.matched.level.extent()) {
            places.add(map.place(box));
        }
        // Tiled saves no chunk that has no tile, so the middle of a large hall is a gap among the chunks.
        places.addAll(places.size() > 1 ? Enclosures.enclosedBy(places) : List.of());
        for (Rect place : places) {
            for (int y = place.top(); y < place.bottom(); y++) {
                terrain.mark(grid.tile(place.left(), y), grid.tile(place.right(), y), Terrain.LAID);
            }
        }
    }

    private void paint(LevelGrid grid, MatchedLayer layer) {
        for (TileRuns run = new TileRuns(map, layer, grid.bounds); run.next(); ) {
            Meaning meaning = run.tile().meaning;
            int from = grid.tile(run.x, run.y);
            int to = grid.tile(run.end, run.y);
            if (run.tile().fills(map.editor)) {
                terrain.mark(from, to, Terrain.LAID | Terrain.marks(meaning));
            }
            if (meaning.isConditionalFloor() && !terrain.cover(Spans.of(from, to), meaning.needs)) {
                faults.add(layer.about.location(), terrain.place(from), MapLimit.STACK.complaint());
            }
        }
    }

    /** Each tile of a ledge is a thing, and so needs floor under it. */
    private void checkLedges(LevelGrid grid, MatchedLayer layer) {
        for (TileRuns run = new TileRuns(map, layer, grid.bounds); run.next(); ) {
            Meaning meaning = run.tile().meaning;
            for (int x = run.x; x < run.end && meaning.role == Role.LEDGE; x++) {
                if (!terrain.isFloor(grid.tile(x, run.y))) {
                    String ledge = "the ledge on the layer " + Spelling.quote(layer.about.name()) + " at "
                            + grid.place(x, run.y);
                    faults.add(
                            new Culprit(layer.about.location(), () -> ledge, meaning.rule, "", ""), Footing.NO_FLOOR);
                }
            }
        }
    }

    /** An ignored tile makes floor of an empty place, so a layer of them plays a part if it hangs over one by the floor. */
    private void checkOffGrid(LevelGrid grid, MatchedLayer layer) {
        Layer about = layer.about;
        for (TileRuns run = new TileRuns(map, layer, grid.bounds); run.next(); ) {
            for (int x = run.x; x < run.end && run.tile().fills(map.editor); x++) {
                int tile = grid.tile(x, run.y);
                if (!terrain.isLaid(tile) && !terrain.has(tile, Terrain.WALL) && bordersOnFloor(grid, x, run.y)) {
                    faults.add(
                            about.location(),
                            "the layer " + Spelling.quote(about.name()) + " has the only tile near "
                                    + grid.place(x, run.y) + ", which would make that floor, but it",
                            about.misfit().orElse("lies off the grid")
                                    + "; make it a plain layer on the grid, or put a tile or a wall there");
                    return;
                }
            }
        }
    }

    /** A hero could come to a place only from floor beside it, since one who lands on no tile is an error. */
    private boolean bordersOnFloor(LevelGrid grid, int x, int y) {
        return Stride.STRAIGHT.stream()
                .anyMatch(step -> terrain.isFloor(terrain.find(grid, x + step.east, y + step.south)));
    }

    private void checkOverlap(LevelGrid grid, LevelGrid.Neighbour other) {
        Rect both = grid.bounds.intersection(other.place());
        for (int y = both.top(); y < both.bottom(); y++) {
            for (int x = both.left(); x < both.right(); x++) {
                int own = grid.tile(x, y);
                int theirs = other.tile(x, y);
                if (terrain.isLaid(own)
                        && terrain.isLaid(theirs)
                        && (terrain.isFloor(own) || terrain.isFloor(theirs))) {
                    faults.add(
                            grid.matched.location(),
                            terrain.place(own) + " is also " + terrain.place(theirs) + ":",
                            "levels overlap at one depth; move them apart, or put them at different depths");
                    return;
                }
            }
        }
    }
}
