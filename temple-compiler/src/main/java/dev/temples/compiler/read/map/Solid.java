package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.List;

/** The shape of tiles in a layer that are wall, ledge or conditional floor, or that clear walls. */
record Solid(Figure figure, Meaning meaning) {
    /** Those of a level that do not simply cover their tiles for this hero. Whole tiles in a row are one box. */
    static List<Solid> of(LevelGrid grid) {
        MapGrid map = grid.map;
        List<Solid> solids = new ArrayList<>();
        for (MatchedLayer layer : grid.matched.layers) {
            boolean any = false;
            for (TileMatch tile : layer.palette) {
                any |= counts(map, tile.meaning);
            }
            for (TileRuns run = new TileRuns(map, layer, any && map.fits(layer.about) ? grid.bounds : Rect.NONE);
                    run.next(); ) {
                TileMatch tile = run.tile();
                if (counts(map, tile.meaning)) {
                    Box box = map.pixels(new Rect(run.x, run.y, run.end, run.y + 1));
                    for (Figure figure : tile.meaning.figures(map.gait, Figure.of(box), tile.tile.shapesIn(box))) {
                        solids.add(new Solid(figure, tile.meaning));
                    }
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
}
