package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.geometry.ShapeProbe;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.TileMath;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Gait;
import dev.temples.model.Position;
import dev.temples.model.Walking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds where the start and each warp put the hero, and checks that the hero can be there. */
final class Landings {
    static final String LAY_A_TILE = "put a tile there, or write \"empty\": \"floor\" in the temple file";

    private static final String BARRED = "has a door or a condition; move it onto plain floor";
    private static final String OR_RULE = ", or give the warp a rule that ignores it or has another \"to\"";

    private final Painter painter;
    private final Terrain terrain;
    private final Gait gait;
    private final List<MapPiece> pieces;
    private final Faults faults;
    private final int[] landings;

    /** For each warp that keeps the offset, how it does so from each level that it reaches into. */
    private final Map<MapPiece, Map<LevelGrid, Walking.Offset>> offsets = new HashMap<>();

    Landings(Painter painter, List<MapPiece> pieces, Faults faults) {
        this.painter = painter;
        this.pieces = pieces;
        this.faults = faults;
        terrain = painter.terrain;
        gait = terrain.gait;
        landings = new int[pieces.size()];
        Arrays.fill(landings, Terrain.NOWHERE);
    }

    /** The tile on which the start or a warp puts the hero. Of a warp that keeps the offset it is the first, if any. */
    int of(MapPiece piece) {
        return landings[piece.index];
    }

    /** Where a warp puts a hero who enters or uses it on this tile. */
    int of(MapPiece warp, int tile) {
        LevelGrid grid = terrain.gridOf(tile);
        Walking.Offset offset = offsets.getOrDefault(warp, Map.of()).get(grid);
        if (offset == null) {
            return warp.meaning.keepsOffset() ? Terrain.NOWHERE : of(warp);
        }
        Position landing = offset.landing(grid.y(tile), grid.x(tile));
        return terrain.find(pieces.get(warp.target()).grid.walked, landing.col(), landing.row());
    }

    /** How a warp with this id keeps the offset; nothing if it does not. */
    List<Walking.Offset> offsets(MapPiece warp, String id) {
        List<Walking.Offset> named = new ArrayList<>();
        for (Walking.Offset offset : offsets.getOrDefault(warp, Map.of()).values()) {
            named.add(new Walking.Offset(id, offset.level(), offset.shift(), offset.within()));
        }
        return named;
    }

    void land(MapPiece piece) {
        MapPiece target = piece.role() == Role.WARP ? pieces.get(piece.target()) : piece;
        String complaint = gait.hasBody() ? landBody(piece, target) : landOnTile(piece, target);
        if (!complaint.isEmpty()) {
            String place = piece.role() == Role.START ? "is the start" : "is where a restart leads";
            String said = piece.role() == Role.WARP ? "leads to " + target.describe() : place;
            String why = piece == target
                    ? complaint.replace("%", "its middle")
                    : complaint.replace("%", "that object's middle") + OR_RULE;
            faults.add(piece, piece.role() + complaint, said + ", but " + why);
        }
    }

    private String landOnTile(MapPiece piece, MapPiece target) {
        int tile = terrain.find(target.grid, target.middleX, target.middleY);
        landings[piece.index] = tile;
        if (terrain.isFloor(tile)) {
            return terrain.cover(tile).bars() ? "the tile under % " + BARRED : "";
        } else if (tile == Terrain.NOWHERE) {
            return "the tile under % is outside the level; move it inside";
        }
        return terrain.has(tile, Terrain.WALL)
                ? "the tile under % is a wall; move it onto floor"
                : "the tile under % is empty, and so outside; " + LAY_A_TILE;
    }

    private String landBody(MapPiece piece, MapPiece target) {
        MapGrid map = painter.stance.map();
        LevelGrid grid = target.grid.walked;
        double x = target.box.middleX() - gait.middleX();
        double y = target.box.middleY() - gait.middleY();
        int nearest = terrain.find(grid, TileMath.nearest(x), TileMath.nearest(y));
        if (!terrain.isFloor(nearest)) {
            Rect near = new ShapeProbe(false, map.tileWidth, map.tileHeight, 0, 0).around(new Box(x, y, 0, 0));
            Rect best = nearestFree(grid, near.intersection(grid.surroundings), x, y);
            if (best.isEmpty()) {
                return "the hero's body fits nowhere within a tile of %; "
                        + (painter.isOnNoTile(target)
                                ? LAY_A_TILE
                                : "move it onto floor, or give its rule an \"offset\"");
            }
            BodyWalls walls = painter.walls.get(target.grid);
            double east = gait.middleX();
            double south = gait.middleY();
            if (walls != null && walls.part(x + east, y + south, best.left() + east, best.top() + south)) {
                return "the hero's body does not fit at %, and a wall lies between that and the nearest free place;"
                        + " move it onto floor, or give its rule an \"offset\"";
            }
            nearest = terrain.find(grid, best.left(), best.top());
        }
        landings[piece.index] = nearest;
        return terrain.cover(nearest).bars() ? "the place of the hero's body at % " + BARRED : "";
    }

    /** Of two that are as near, the northern and then the western. Empty if there is none. */
    private Rect nearestFree(LevelGrid grid, Rect among, double x, double y) {
        Rect best = Rect.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int row = among.top(); row < among.bottom(); row++) {
            for (int column = among.left(); column < among.right(); column++) {
                double distance = (column - x) * (column - x) + (row - y) * (row - y);
                if (distance < least && terrain.isFloor(terrain.find(grid, column, row))) {
                    least = distance;
                    best = Rect.tile(column, row);
                }
            }
        }
        return best;
    }

    /** Works out how a warp keeps the offset, and returns those of its tiles that land on floor. */
    Spans keepOffset(MapPiece warp, Spans tiles) {
        MapPiece target = pieces.get(warp.target());
        offsets.put(warp, offsets(warp, target));
        Spans live = new Spans();
        int dead = Terrain.NOWHERE;
        for (int tile : tiles.tiles()) {
            int landing = of(warp, tile);
            if (!terrain.isFloor(landing)) {
                dead = dead == Terrain.NOWHERE ? tile : dead;
            } else if (terrain.cover(landing).bars()) {
                faults.add(
                        warp,
                        BARRED,
                        "leads to " + target.describe() + ", but " + terrain.place(landing) + " " + BARRED + OR_RULE);
                return new Spans();
            } else {
                landings[warp.index] = live.isEmpty() ? landing : of(warp);
                live.add(tile, tile + 1);
            }
        }
        if (dead != Terrain.NOWHERE) {
            faults.breaks(
                    Rule.DANGLING_WARP,
                    "part",
                    warp.location(),
                    warp.describe() + " does nothing at " + terrain.place(dead) + ", from which it would land off the"
                            + " floor in " + target.describe());
        }
        return live;
    }

    private Map<LevelGrid, Walking.Offset> offsets(MapPiece warp, MapPiece target) {
        LevelGrid own = warp.grid.walked;
        boolean body = gait.hasBody();
        int east = body ? TileMath.nearest(target.box.x() - warp.box.x()) : target.tiles.left() - warp.tiles.left();
        int south = body ? TileMath.nearest(target.box.y() - warp.box.y()) : target.tiles.top() - warp.tiles.top();
        Rect within = body ? bodyWithin(target) : target.tiles;
        List<LevelGrid.Neighbour> levels = new ArrayList<>(own.neighbours);
        levels.add(0, new LevelGrid.Neighbour(own, 0, 0));
        Map<LevelGrid, Walking.Offset> byLevel = new LinkedHashMap<>();
        for (LevelGrid.Neighbour level : levels) {
            Position shift = new Position(target.grid.name, south - level.south(), east - level.east());
            byLevel.put(level.grid(), new Walking.Offset("", level.grid().name, shift, within.toTiles()));
        }
        return byLevel;
    }

    /**
     * The positions at which the body is within the target. Along an axis on which that is too small the body is centred
     * on it or, if a wall is then always in the way, lies across it as near to that as it can.
     */
    private Rect bodyWithin(MapPiece target) {
        LevelGrid grid = target.grid.walked;
        Box box = target.box;
        Rect inLevel = holding(grid.surroundings.toBox());
        Rect within = holding(box).keptIn(inLevel);
        double x = box.middleX() - gait.middleX();
        double y = box.middleY() - gait.middleY();
        if (!terrain.floorAmong(terrain.under(grid, within), false).isEmpty()) {
            return within;
        }
        ShapeProbe across = new ShapeProbe(
                false, Math.abs(box.width() - gait.width()) / 2, Math.abs(box.height() - gait.height()) / 2, 0, 0);
        Rect free = nearestFree(grid, across.around(new Box(x, y, 0, 0)).intersection(inLevel), x, y);
        Rect columns = box.width() < gait.width() && !free.isEmpty() ? free : within;
        Rect rows = box.height() < gait.height() && !free.isEmpty() ? free : within;
        return new Rect(columns.left(), rows.top(), columns.right(), rows.bottom());
    }

    private Rect holding(Box box) {
        double spareX = Math.max(0, box.width() - gait.width()) / 2;
        double spareY = Math.max(0, box.height() - gait.height()) / 2;
        double x = box.middleX() - gait.middleX();
        double y = box.middleY() - gait.middleY();
        return new ShapeProbe(false, spareX, spareY, 0, 0)
                .around(new Box(x, y, 0, 0))
                .orAround(TileMath.nearest(x), TileMath.nearest(y));
    }
}
