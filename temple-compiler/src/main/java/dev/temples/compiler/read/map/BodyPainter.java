package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.geometry.Places;
import dev.temples.compiler.read.map.geometry.Probe;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Region;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays the levels, walls, ledges and conditional floors on a {@link Terrain} whose tiles are a body's positions. */
final class BodyPainter {
    final Terrain terrain;
    final Map<LevelGrid, BodyWalls> walls = new HashMap<>();

    private final MapGrid map;
    private final Probe probe;

    private final Map<LevelGrid, List<Solid>> solids = new HashMap<>();
    private final Map<LevelGrid, Region> cleared = new HashMap<>();
    private final List<Piece> erasers = new ArrayList<>();

    BodyPainter(Stance stance, Terrain ground, List<Piece> pieces) {
        map = stance.map();
        probe = Probe.of(stance.gait());
        List<LevelGrid> grids = new ArrayList<>();
        for (LevelGrid grid : map.levels) {
            grids.add(grid.walked);
            solids.put(grid, Solid.of(grid));
        }
        terrain = new Terrain(grids, stance.gait());
        for (Piece piece : pieces) {
            if (piece.meaning.erasesLedges) {
                erasers.add(piece);
            }
            for (Figure figure : piece.figures) {
                solids(piece.grid).add(new Solid(figure, piece.meaning));
            }
        }
        checkWork();
        for (LevelGrid grid : map.levels) {
            lay(grid, ground);
            for (Solid solid : solids(grid)) {
                if (solid.meaning().throughWalls) {
                    clear(grid, solid.figure());
                }
            }
        }
        for (Map.Entry<LevelGrid, Region> level : cleared.entrySet()) {
            terrain.mark(terrain.under(level.getKey().walked, level.getValue()), Terrain.LAID);
        }
        for (LevelGrid grid : map.levels) {
            paint(grid, ground);
        }
    }

    private List<Solid> solids(LevelGrid grid) {
        return solids.getOrDefault(grid, List.of());
    }

    private void checkWork() {
        long work = 0;
        for (LevelGrid grid : map.levels) {
            for (Solid solid : solids(grid)) {
                work += probe.work(solid.figure(), grid.walked.surroundings);
            }
            if (work > MapLimit.EDGES.max()) {
                throw new PastLimit(grid, MapLimit.EDGES);
            }
        }
    }

    private void lay(LevelGrid grid, Terrain ground) {
        for (int tile = grid.firstTile, end; tile < grid.endTile(); tile = end) {
            end = tile;
            while (end < grid.endOfRow(tile) && ground.isLaid(end)) {
                end = ground.endOfRun(end, grid.endOfRow(tile));
            }
            Rect tiles = new Rect(grid.x(tile), grid.y(tile), grid.x(tile) + end - tile, grid.y(tile) + 1);
            Rect pixels = tiles.scaled(map.tileWidth, map.tileHeight).intersection(grid.walked.bounds);
            for (int y = pixels.top(); y < pixels.bottom() && end > tile; y++) {
                terrain.mark(grid.walked.tile(pixels.left(), y), grid.walked.tile(pixels.right(), y), Terrain.LAID);
            }
            end = Math.max(end, tile + 1);
        }
    }

    /** A point clears its tile. */
    private void clear(LevelGrid grid, Figure figure) {
        Box box = figure.bounds();
        Figure hole =
                box.isPoint() ? Figure.of(map.pixels(Places.covered(box, map.tileWidth, map.tileHeight))) : figure;
        Region pixels = BodyWalls.pixels(hole, grid.walked.surroundings);
        cleared(grid).addAll(pixels, 0, 0);
        for (LevelGrid.Neighbour next : grid.neighbours) {
            cleared(next.grid()).addAll(pixels, next.east() * map.tileWidth, next.south() * map.tileHeight);
        }
    }

    private Region cleared(LevelGrid grid) {
        return cleared.computeIfAbsent(grid, none -> new Region(grid.walked.surroundings));
    }

    private void paint(LevelGrid grid, Terrain ground) {
        List<Figure> drawn = new ArrayList<>();
        for (Solid solid : solids(grid)) {
            Meaning meaning = solid.meaning();
            if (meaning.role == Role.WALL) {
                drawn.add(solid.figure());
            } else if (meaning.role == Role.LEDGE
                    && !isErased(grid, solid.figure().bounds())) {
                terrain.mark(under(grid, solid.figure()), Terrain.ledge(meaning.toward.orElseThrow()));
            } else if (meaning.isConditionalFloor() && !terrain.cover(under(grid, solid.figure()), meaning.needs)) {
                throw new PastLimit(grid, MapLimit.STACK);
            }
        }
        Region none = new Region(Rect.NONE);
        BodyWalls level = new BodyWalls(map, grid, ground, drawn, cleared.getOrDefault(grid, none));
        walls.put(grid, level);
        for (List<Figure> figures : List.of(level.outside, level.walls)) {
            for (Figure figure : figures) {
                terrain.mark(under(grid, figure), Terrain.WALL);
            }
        }
    }

    private boolean isErased(LevelGrid grid, Box ledge) {
        for (Piece eraser : erasers) {
            Rect around = Probe.SQUARE.around(eraser.box);
            if (eraser.grid == grid && around.hull(Probe.SQUARE.around(ledge)).equals(around)) {
                return true;
            }
        }
        return false;
    }

    private Spans under(LevelGrid grid, Figure figure) {
        return probe.isPlainFor(figure)
                ? terrain.under(grid.walked, probe.around(figure.bounds()))
                : terrain.under(grid.walked, probe.meeting(List.of(figure), grid.walked.surroundings));
    }
}
