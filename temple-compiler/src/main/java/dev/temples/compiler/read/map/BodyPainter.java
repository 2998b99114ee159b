package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.Region;
import dev.temples.compiler.read.map.geometry.ShapeProbe;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays the levels, walls, ledges and conditional floors on a {@link Terrain} whose tiles are a body's positions. */
final class BodyPainter {
    final Terrain terrain;
    final Map<LevelGrid, BodyWalls> walls = new HashMap<>();

    private final MapGrid map;
    private final ShapeProbe probe;

    private final ListsByKey<LevelGrid, Solid> solids = new ListsByKey<>();
    private final Map<LevelGrid, Region> cleared = new HashMap<>();
    private final ListsByKey<LevelGrid, Rect> erased = new ListsByKey<>();

    BodyPainter(Stance stance, Terrain ground, List<MapPiece> pieces) {
        map = stance.map();
        probe = ShapeProbe.of(stance.gait());
        List<LevelGrid> grids = new ArrayList<>();
        for (LevelGrid grid : map.levels) {
            grids.add(grid.walked);
            Solid.of(grid).forEach(solid -> solids.add(grid, solid));
        }
        terrain = new Terrain(grids, stance.gait());
        for (MapPiece piece : pieces) {
            if (piece.meaning.erasesLedges) {
                erased.add(piece.grid, ShapeProbe.SQUARE.around(piece.box));
            }
            for (Figure figure : piece.figures) {
                solids.add(piece.grid, new Solid(figure, piece.meaning));
            }
        }
        checkWork();
        for (LevelGrid grid : map.levels) {
            lay(grid, ground);
            for (Solid solid : solids.get(grid)) {
                if (solid.meaning().throughWalls) {
                    clear(grid, solid.figure());
                }
            }
        }
        cleared.forEach((grid, pixels) -> terrain.mark(terrain.under(grid.walked, pixels), Terrain.LAID));
        for (LevelGrid grid : map.levels) {
            paint(grid, ground);
        }
    }

    private void checkWork() {
        long work = 0;
        for (LevelGrid grid : map.levels) {
            for (Solid solid : solids.get(grid)) {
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
                box.isPoint() ? Figure.of(map.pixels(TileMath.covered(box, map.tileWidth, map.tileHeight))) : figure;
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
        for (Solid solid : solids.get(grid)) {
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

        BodyWalls level = new BodyWalls(map, grid, ground, drawn, cleared.getOrDefault(grid, new Region(Rect.NONE)));
        walls.put(grid, level);
        List<Figure> all = new ArrayList<>(level.outside);
        all.addAll(level.walls);
        // From the top down, the rows in hand stay in the processor's cache.
        all.sort(Comparator.comparingDouble(figure -> figure.y(0)));
        for (Figure figure : all) {
            terrain.mark(under(grid, figure), Terrain.WALL);
        }
    }

    private boolean isErased(LevelGrid grid, Box ledge) {
        return erased.get(grid).stream()
                .anyMatch(rect -> rect.hull(ShapeProbe.SQUARE.around(ledge)).equals(rect));
    }

    private Spans under(LevelGrid grid, Figure figure) {
        return probe.isPlainFor(figure)
                ? terrain.under(grid.walked, probe.around(figure.bounds()))
                : terrain.under(grid.walked, probe.meeting(List.of(figure), grid.walked.surroundings));
    }
}
