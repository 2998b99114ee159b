package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.LegendLimit;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.List;

/** Lists a map's pieces: every object, and each tile that is more than ground. */
final class Pieces {
    private final MapGrid map;
    private final List<Piece> pieces = new ArrayList<>();
    private final Faults faults;
    private int things;
    private long corners;

    private Pieces(MapGrid map, Faults faults) {
        this.faults = faults;
        this.map = map;
    }

    /** None if the map has too many things or vertices. */
    static List<Piece> of(MapGrid map, Faults faults) {
        Pieces list = new Pieces(map, faults);
        for (LevelGrid grid : map.levels) {
            for (MatchedLevel.Tiles layer : grid.matched.layers()) {
                list.addTiles(grid, layer);
            }
            list.addObjects(grid);
            if (list.things > LegendLimit.THINGS.max) {
                faults.add(
                        grid.matched.level().location(),
                        "with " + grid.name,
                        LegendLimit.THINGS.refusal("the map")
                                + "; each such tile is one, so draw a wide hole or door as one object");
                return List.of();
            } else if (list.corners > MapLimit.CORNERS.max()) {
                faults.add(grid.matched.level().location(), "with " + grid.name, MapLimit.CORNERS.refusal("the map"));
                return List.of();
            }
        }
        List<Piece> starts = withRole(Role.START, list.pieces);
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

    static List<Piece> withRole(Role role, List<Piece> pieces) {
        List<Piece> found = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.role() == role) {
                found.add(piece);
            }
        }
        return found;
    }

    private void addTiles(LevelGrid grid, MatchedLevel.Tiles tiles) {
        Layer layer = tiles.tiles().layer();
        Piece.Identity[] identities = new Piece.Identity[tiles.palette().size()];
        long[] cornersOfGround = new long[identities.length];
        boolean any = false;
        for (int kind = 0; kind < identities.length; kind++) {
            if (!tiles.palette().get(kind).role.isGround()) {
                identities[kind] = Piece.Identity.ofTile(
                        layer, tiles.tiles().palette().get(kind).className());
                any = true;
            } else if (map.gait.hasBody() && tiles.palette().get(kind).isSolid()) {
                cornersOfGround[kind] =
                        corners(tiles.tiles().palette().get(kind).shapes());
                any |= cornersOfGround[kind] > 0;
            }
        }
        for (TileChunk chunk : any ? tiles.tiles().chunks() : List.<TileChunk>of()) {
            Rect place = map.place(layer, chunk);
            for (int y = place.top(); y < place.bottom(); y++) {
                for (int x = place.left(); x < place.right() && things <= LegendLimit.THINGS.max; x++) {
                    int kind = chunk.kindAt(x - place.left(), y - place.top());
                    corners += kind == TileChunk.EMPTY ? 0 : cornersOfGround[kind];
                    if (kind != TileChunk.EMPTY && identities[kind] != null && corners <= MapLimit.CORNERS.max()) {
                        things++;
                        Meaning meaning = tiles.palette().get(kind);
                        Box box = map.pixels(Rect.tile(x, y));
                        List<Figure> shapes = tiles.tiles().palette().get(kind).shapesIn(box);
                        add(identities[kind], meaning, grid, box, meaning.figures(map.gait, Figure.of(box), shapes));
                    }
                }
            }
        }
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
        List<MapObject> objects = grid.matched.level().objects();
        for (int i = 0; i < objects.size() && corners <= MapLimit.CORNERS.max(); i++) {
            MapObject object = objects.get(i);
            Meaning meaning = grid.matched.objects().get(i);
            things += meaning.role.isThing() ? 1 : 0;

            List<Figure> figures = meaning.role != Role.IGNORE
                    ? meaning.figures(map.gait, object.figure(), object.collisionShapes())
                    : List.of();
            add(Piece.Identity.of(object), meaning, grid, object.box(), figures);
        }
    }

    private void add(Piece.Identity identity, Meaning meaning, LevelGrid grid, Box box, List<Figure> figures) {
        Piece piece = new Piece(pieces.size(), identity, meaning, grid, box, figures, map);
        corners += corners(figures);
        Box bounds = piece.bounds();
        if (map.gait.hasBody()
                && (meaning.role == Role.WALL || meaning.role == Role.DOOR)
                && bounds.width() == 0
                && bounds.height() == 0) {
            faults.add(
                    piece,
                    "is a point, which bars nothing; give its rule a \"size\" in pixels, such as [" + map.tileWidth
                            + ", " + map.tileHeight + "], or give it a rule with \"is\": \"ignore\"");
        }
        pieces.add(piece);
    }
}
