package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.List;

/** The shape of tiles in a layer that are wall, ledge or conditional floor, or that clear walls. */
record Solid(Figure figure, Meaning meaning) {
    /** Those of a level that do not simply cover their tiles for this hero. Whole tiles in a row are one box. */
    static List<Solid> of(MapGrid map, LevelGrid grid) {
        List<Solid> solids = new ArrayList<>();
        for (MatchedLevel.Tiles layer : grid.matched.layers()) {
            boolean any = false;
            for (Meaning meaning : layer.playsAPart() ? layer.palette() : List.<Meaning>of()) {
                any |= counts(map, meaning);
            }
            if (any && map.fits(layer.tiles().layer())) {
                for (TileChunk chunk : layer.tiles().chunks()) {
                    add(map, grid, layer, chunk, solids);
                }
            }
        }
        return solids;
    }

    private static boolean counts(MapGrid map, Meaning meaning) {
        return map.gait.hasBody()
                ? meaning.role.isGround() && (meaning.isSolid() || meaning.throughWalls)
                : meaning.role == Role.WALL && meaning.form == Meaning.Form.OUTLINE;
    }

    private static void add(
            MapGrid map, LevelGrid grid, MatchedLevel.Tiles layer, TileChunk chunk, List<Solid> solids) {
        Rect place = map.place(layer.tiles().layer(), chunk);
        Rect shown = place.intersection(grid.bounds);
        for (int y = shown.top(); y < shown.bottom(); y++) {
            for (int x = shown.left(), end; x < shown.right(); x = end) {
                end = x + 1;
                int kind = chunk.kindAt(x - place.left(), y - place.top());
                if (kind == TileChunk.EMPTY || !counts(map, layer.palette().get(kind))) {
                    continue;
                }
                Meaning meaning = layer.palette().get(kind);
                while (isWhole(layer, kind, meaning)
                        && end < shown.right()
                        && isWhole(layer, chunk.kindAt(end - place.left(), y - place.top()), meaning)) {
                    end++;
                }
                Box box = map.pixels(new Rect(x, y, end, y + 1));
                TileKind tile = layer.tiles().palette().get(kind);
                for (Figure figure : meaning.figures(map.gait, Figure.of(box), tile.shapesIn(box))) {
                    solids.add(new Solid(figure, meaning));
                }
            }
        }
    }

    private static boolean isWhole(MatchedLevel.Tiles layer, int kind, Meaning meaning) {
        return kind != TileChunk.EMPTY
                && layer.palette().get(kind) == meaning
                && (meaning.form.isWhole()
                        || (meaning.form == Meaning.Form.DRAWN
                                && !layer.tiles().palette().get(kind).hasCollisionShapes()));
    }
}
