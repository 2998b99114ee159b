package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.MapLimit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.legend.Role;
import java.util.List;
import java.util.Optional;

/** A tile that plays its part elsewhere than on one place of the grid becomes an object above an ignored tile. */
final class LiftedTiles {
    private final boolean hasBody;
    private final Faults faults;
    private int count;

    LiftedTiles(boolean hasBody, Faults faults) {
        this.hasBody = hasBody;
        this.faults = faults;
    }

    /** Changes the palette, and adds to a level's objects and their meanings. */
    void lift(TileLayer layer, List<Meaning> palette, List<MapObject> objects, List<Meaning> meant) {
        Layer on = layer.layer();
        Meaning[] lifted = new Meaning[palette.size()];
        boolean any = false;
        for (int kind = 0; kind < lifted.length; kind++) {
            if (leavesTheGrid(on, layer.palette().get(kind), palette.get(kind))) {
                lifted[kind] = palette.set(kind, new Meaning(palette.get(kind).rule, Role.IGNORE));
                any = true;
            }
        }
        if (!any) {
            return;
        }
        layer.forEach((kind, column, row) -> {
            if (lifted[kind] != null && ++count <= MapLimit.OBJECTS.max()) {
                objects.add(object(on, layer.palette().get(kind), lifted[kind], column, row));
                meant.add(lifted[kind]);
            }
        });
        if (count > MapLimit.OBJECTS.max()) {
            faults.add(
                    on.location(),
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
        Box cell = new Box(0, 0, layer.tileWidth(), layer.tileHeight());
        Box box = meaning.form == Meaning.Form.CELL ? cell : tile.drawn().orElse(cell);
        return meaning.reshaped(
                MapObject.upright("", tile.className(), "", layer, box, Optional.of(tile), layer.location())
                        .moved(layer.offsetX() + column * cell.width(), layer.offsetY() + row * cell.height()));
    }
}
