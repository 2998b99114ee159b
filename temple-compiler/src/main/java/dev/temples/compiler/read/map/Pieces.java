package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import java.util.ArrayList;
import java.util.List;

/** Lists a map's pieces: every object, and each tile that is more than ground. */
final class Pieces {
    private final MapGrid map;
    private final List<Piece> pieces = new ArrayList<>();
    private int things;

    private Pieces(MapGrid map) {
        this.map = map;
    }

    static List<Piece> of(MapGrid map, Faults faults) {
        Pieces list = new Pieces(map);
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
                break;
            }
        }
        List<Piece> starts = withRole(Role.START, list.pieces);
        for (int i = 1; i < starts.size(); i++) {
            faults.add(
                    starts.get(i),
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
        boolean any = false;
        for (int kind = 0; kind < identities.length; kind++) {
            if (!tiles.palette().get(kind).role.isGround()) {
                identities[kind] = Piece.Identity.ofTile(
                        layer, tiles.tiles().palette().get(kind).className());
                any = true;
            }
        }
        for (TileChunk chunk : any ? tiles.tiles().chunks() : List.<TileChunk>of()) {
            Rect place = map.place(layer, chunk);
            for (int y = place.top(); y < place.bottom(); y++) {
                for (int x = place.left(); x < place.right() && things <= LegendLimit.THINGS.max; x++) {
                    int kind = chunk.kindAt(x - place.left(), y - place.top());
                    if (kind != TileChunk.EMPTY && identities[kind] != null) {
                        things++;
                        Meaning meaning = tiles.palette().get(kind);
                        pieces.add(new Piece(pieces.size(), identities[kind], meaning, grid, Rect.tile(x, y), x, y));
                    }
                }
            }
        }
    }

    private void addObjects(LevelGrid grid) {
        List<MapObject> objects = grid.matched.level().objects();
        for (int i = 0; i < objects.size(); i++) {
            Box box = objects.get(i).box();
            Meaning meaning = grid.matched.objects().get(i);
            things += meaning.role.isThing() ? 1 : 0;
            pieces.add(new Piece(
                    pieces.size(),
                    Piece.Identity.of(objects.get(i)),
                    meaning,
                    grid,
                    Places.covered(box, map.tileWidth, map.tileHeight),
                    Places.middleX(box, map.tileWidth),
                    Places.middleY(box, map.tileHeight)));
            pieces.get(pieces.size() - 1).box = box;
        }
    }
}
