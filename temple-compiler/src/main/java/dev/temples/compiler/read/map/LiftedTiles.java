package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.legend.Role;

/** A tile that plays its part elsewhere than on one place of the grid becomes an object above an ignored tile. */
final class LiftedTiles {
    private final boolean hasBody;
    private final Faults faults;
    private int count;

    LiftedTiles(boolean hasBody, Faults faults) {
        this.hasBody = hasBody;
        this.faults = faults;
    }

    void lift(MatchedLevel level, MatchedLayer layer) {
        Meaning[] lifted = new Meaning[layer.palette.size()];
        boolean any = false;
        for (int kind = 0; kind < lifted.length; kind++) {
            TileMatch tile = layer.palette.get(kind);
            if (leavesTheGrid(layer.about, tile.tile, tile.meaning)) {
                lifted[kind] = tile.meaning;
                tile.meaning = new Meaning(tile.meaning.rule, Role.IGNORE);
                any = true;
            }
        }
        if (!any) {
            return;
        }
        layer.tiles.forEach((kind, column, row) -> {
            if (lifted[kind] != null && ++count <= MapLimit.OBJECTS.max()) {
                level.add(object(layer.about, layer.palette.get(kind).tile, lifted[kind], column, row), lifted[kind]);
            }
        });
        if (count > MapLimit.OBJECTS.max()) {
            faults.add(
                    layer.about.location(),
                    "with each tile that is sized, moved or off the grid as an object,",
                    MapLimit.OBJECTS.refusal("the map"));
        }
    }

    private boolean leavesTheGrid(Layer layer, TileKind tile, Meaning meaning) {
        if (meaning.isReshaped()) {
            return true;
        }
        boolean onlyLays =
                meaning.role == Role.IGNORE || (meaning.isPlainFloor() && !meaning.hasSides() && !meaning.throughWalls);
        return !onlyLays
                && ((tile.drawn().isPresent() && meaning.form != Meaning.Form.CELL)
                        || (hasBody && !layer.hasWholeOffset()));
    }

    private static MapObject object(Layer layer, TileKind tile, Meaning meaning, int column, int row) {
        Box cell = layer.cell();
        Box box = meaning.form == Meaning.Form.CELL ? cell : tile.drawn().orElse(cell);
        return meaning.reshaped(MapObject.ofTile(layer, tile, box)
                .moved(layer.offsetX() + column * cell.width(), layer.offsetY() + row * cell.height()));
    }
}
