package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.geometry.Region;
import dev.temples.compiler.read.map.geometry.ShapeProbe;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.Stride;
import dev.temples.compiler.read.map.legend.Role;
import java.util.List;
import java.util.Map;

/** Lays every tile and piece of a map on a {@link Terrain}, which counts only if nothing was reported. */
final class Painter {
    final Stance stance;
    final Terrain terrain;

    /** Each level's walls, if the hero has a body. */
    final Map<LevelGrid, BodyWalls> walls;

    private final MapGrid map;
    private final Terrain tiles;
    private final Faults faults;

    Painter(Stance stance, List<MapPiece> pieces, Faults faults) {
        this.stance = stance;
        this.faults = faults;
        map = stance.map();
        Ground ground = new Ground(map, faults);
        tiles = ground.terrain;
        checkWork(pieces);
        if (stance.gait().hasBody()) {
            BodyPainter body = new BodyPainter(stance, ground.terrain, pieces);
            terrain = body.terrain;
            walls = body.walls;

        } else {
            terrain = ground.terrain;
            walls = Map.of();

            paintGround(pieces);
        }
        for (MapPiece piece : pieces) {
            // Which part of a warp that keeps the offset acts depends on all the rest.
            if (piece.meaning.covers() && !piece.meaning.keepsOffset()) {
                cover(piece, under(piece), piece);
            }
        }
        ground.check();
    }

    /** The tiles on which the hero is in a piece. */
    Spans under(MapPiece piece) {
        return terrain.under(piece.grid.walked, stance.in(piece));
    }

    /** Whether the place under its middle is within its level, and empty. */
    boolean isOnNoTile(MapPiece piece) {
        int tile = tiles.find(piece.grid, piece.middleX, piece.middleY);
        return tile != Terrain.NOWHERE && !tiles.isLaid(tile);
    }

    void cover(MapPiece piece, Spans covered, Object addition) {
        if (!terrain.cover(covered, addition)) {
            faults.add(piece, "is one too many: " + MapLimit.STACK.refusal("the map"));
        }
    }

    private void checkWork(List<MapPiece> pieces) {
        long covered = 0;
        for (MapPiece piece : pieces) {
            // The pixels of a warp are gone through one by one.
            int times = piece.role() == Role.WARP && map.gait.hasBody() ? map.tileWidth * map.tileHeight : 1;
            covered += piece.role() == Role.IGNORE ? 0 : piece.onMap().size() * times;
            for (Figure figure : map.gait.hasBody() ? List.<Figure>of() : piece.figures) {
                covered += figure.kind() == Figure.Kind.BOX
                        ? 0
                        : ShapeProbe.STEPS.work(inTiles(figure), piece.grid.surroundings);
            }
            if (covered > MapLimit.COVERED.max()) {
                throw new PastLimit(told -> told.add(piece, "is one too many: " + MapLimit.COVERED.refusal("the map")));
            }
        }
    }

    private void paintGround(List<MapPiece> pieces) {
        // What makes floor goes first, since it decides whose tile a place is where levels touch.
        for (MapPiece piece : pieces) {
            if (piece.meaning.throughWalls) {
                terrain.mark(under(piece), Terrain.CLEARED);
            }
        }
        for (LevelGrid grid : map.levels) {
            for (Solid outline : Solid.of(grid)) {
                paintLine(grid, outline.figure());
            }
        }
        for (MapPiece piece : pieces) {
            if (piece.role() == Role.WALL && piece.figures.get(0).kind() == Figure.Kind.LINE) {
                paintLine(piece.grid, piece.figures.get(0));
            } else if (piece.role().isGround() && piece.role() != Role.IGNORE) {
                Spans covered = under(piece);
                terrain.mark(covered, Terrain.marks(piece.meaning));
                if (piece.meaning.isConditionalFloor()) {
                    cover(piece, covered, piece.meaning.needs);
                }
            }
        }
        for (MapPiece piece : pieces) {
            if (piece.meaning.erasesLedges) {
                terrain.removeLedges(terrain.under(piece.grid, piece.tiles));
            }
        }
    }

    /** Bars each step that touches a thin wall, but for the parts of that within tiles that are cleared of walls. */
    private void paintLine(LevelGrid grid, Figure line) {
        Figure inTiles = inTiles(line);
        for (int edge = 0; edge < line.edges(); edge++) {
            Figure part = inTiles.edge(edge);
            Region near = ShapeProbe.STEPS.meeting(List.of(part), grid.surroundings);
            for (int y = near.frame.top(); y < near.frame.bottom(); y++) {
                for (int x : near.row(y).tiles()) {
                    barSteps(grid, x, y, part);
                }
            }
        }
    }

    private void barSteps(LevelGrid grid, int x, int y, Figure edge) {
        int tile = terrain.find(grid, x, y);
        boolean here = terrain.has(tile, Terrain.CLEARED);
        int barred = 0;
        for (Stride stride : Stride.of(map.gait)) {
            boolean there = terrain.has(terrain.find(grid, x + stride.east, y + stride.south), Terrain.CLEARED);
            double from = here ? 0.5 : 0;
            double to = there ? 0.5 : 1;
            if (from < to
                    && ShapeProbe.touches(
                            edge,
                            0,
                            x + 0.5 + from * stride.east,
                            y + 0.5 + from * stride.south,
                            x + 0.5 + to * stride.east,
                            y + 0.5 + to * stride.south)) {
                barred |= stride.bit;
            }
        }
        if (tile != Terrain.NOWHERE) {
            terrain.mark(tile, tile + 1, Terrain.bars(barred, 0));
        }
    }

    private Figure inTiles(Figure figure) {
        return figure.scaled(1.0 / map.tileWidth, 1.0 / map.tileHeight);
    }
}
