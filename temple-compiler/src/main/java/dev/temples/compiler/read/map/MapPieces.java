package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.List;

/** Lists a map's pieces: every object, and each tile that is more than ground. */
final class MapPieces {
    private final MapGrid map;
    private final List<MapPiece> pieces = new ArrayList<>();
    private final Faults faults;
    private int things;
    private long corners;

    private MapPieces(MapGrid map, Faults faults) {
        this.faults = faults;
        this.map = map;
    }

    static List<MapPiece> of(MapGrid map, Faults faults) {
        MapPieces list = new MapPieces(map, faults);
        for (LevelGrid grid : map.levels) {
            for (MatchedLayer layer : grid.matched.layers) {
                list.addTiles(grid, layer);
            }
            list.addObjects(grid);
            if (list.things > MapLimit.THINGS.max()) {
                String cure = "; each such tile is one, so draw a wide hole or door as one object";
                throw new PastLimit(told -> told.add(
                        grid.matched.location(), "with " + grid.name, MapLimit.THINGS.refusal("the map") + cure));
            } else if (list.corners > MapLimit.CORNERS.max()) {
                throw new PastLimit(grid, MapLimit.CORNERS);
            }
        }
        List<MapPiece> starts = withRole(Role.START, list.pieces);
        for (int i = 1; i < starts.size(); i++) {
            faults.add(
                    starts.get(i),
                    "second start",
                    "is a second start, besides " + starts.get(0).describe()
                            + "; a temple has one, so give the others a"
                            + " rule with \"is\": \"ignore\". A warp can still lead to them");
        }
        return list.pieces;
    }

    static List<MapPiece> withRole(Role role, List<MapPiece> pieces) {
        List<MapPiece> found = new ArrayList<>();
        for (MapPiece piece : pieces) {
            if (piece.role() == role) {
                found.add(piece);
            }
        }
        return found;
    }

    private void addTiles(LevelGrid grid, MatchedLayer layer) {
        boolean body = map.gait.hasBody();
        if (!body && Role.GROUND.containsAll(layer.roles())) {
            return;
        }
        for (TileRuns run = new TileRuns(map, layer, Rect.ALL); hasRoom() && run.next(); ) {
            TileMatch tile = run.tile();
            if (!tile.meaning.role.isGround()) {
                Box box = map.pixels(Rect.tile(run.x, run.y));
                things++;
                add(tile, grid, box, tile.meaning.figures(map.gait, Figure.of(box), tile.tile.shapesIn(box)));
            } else if (body && tile.meaning.isSolid()) {
                corners += corners(tile.tile.shapes());
            }
        }
    }

    private boolean hasRoom() {
        return things <= MapLimit.THINGS.max() && corners <= MapLimit.CORNERS.max();
    }

    /** A box costs as much as one vertex of another shape. */
    private static long corners(List<Figure> figures) {
        long corners = 0;
        for (Figure figure : figures) {
            corners += figure.kind() == Figure.Kind.BOX ? 1 : figure.size();
        }
        return corners;
    }

    private void addObjects(LevelGrid grid) {
        for (Match match : grid.matched.objects) {
            MapObject object = match.object;
            things += match.meaning.role.isThing() ? 1 : 0;
            if (match.meaning.role == Role.IGNORE) {
                add(match, grid, object.box(), List.of());
            } else if (corners <= MapLimit.CORNERS.max()) {
                add(
                        match,
                        grid,
                        object.box(),
                        match.meaning.figures(map.gait, object.shape().figure(), object.collisionShapes()));
            }
        }
    }

    private void add(Match source, LevelGrid grid, Box box, List<Figure> figures) {
        MapPiece piece = new MapPiece(pieces.size(), source, source.meaning, grid, box, figures);
        source.index = piece.index;
        corners += corners(figures);
        if (map.gait.hasBody()
                && (piece.role() == Role.WALL || piece.role() == Role.DOOR)
                && piece.bounds().isPoint()) {
            faults.add(
                    piece,
                    "is a point, which bars nothing; give its rule a \"size\" in pixels, such as [" + map.tileWidth
                            + ", " + map.tileHeight + "], or give it a rule with \"is\": \"ignore\"");
        }
        pieces.add(piece);
    }
}
