package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A tile or an object as a rule sees it.
 *
 * @param tile empty for an object, also for one that shows a tile
 */
record Traits(
        Layer layer,
        String className,
        String name,
        Optional<TileKind> tile,
        Map<String, FieldValue> fields,
        Flip flip) {

    static Traits of(Layer layer, TileKind tile) {
        return new Traits(layer, tile.className(), "", Optional.of(tile), tile.fields(), tile.flip());
    }

    static Traits of(MapObject object) {
        Flip flip = object.tile().isPresent() ? object.tile().get().flip() : Flip.NONE;
        return new Traits(object.layer(), object.className(), object.name(), Optional.empty(), object.fields(), flip);
    }

    /** Each kind of tile on each layer of a level, and then its objects. */
    static List<Traits> allOf(Level level) {
        List<Traits> all = new ArrayList<>();
        for (TileLayer layer : level.tileLayers()) {
            for (TileKind tile : layer.palette()) {
                all.add(of(layer.layer(), tile));
            }
        }
        for (MapObject object : level.objects()) {
            all.add(of(object));
        }
        return all;
    }

    Traits showing(TileKind shown) {
        return new Traits(layer, className, name, Optional.of(shown), fields, flip);
    }
}
