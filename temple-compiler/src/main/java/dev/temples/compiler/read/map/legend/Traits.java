package dev.temples.compiler.read.map.legend;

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
import org.jspecify.annotations.Nullable;

/**
 * A tile or an object as a rule sees it.
 *
 * @param levelName that of its level, made unique
 * @param id empty for a tile
 * @param tile empty for an object, also for one that shows a tile
 */
public record Traits(
        Level level,
        String levelName,
        Layer layer,
        String id,
        String className,
        String name,
        Optional<TileKind> tile,
        boolean hasShapes,
        Map<String, FieldValue> fields,
        Flip flip) {

    /** The fields that every thing has. */
    public static final List<String> BUILT_IN = List.of("@level", "@name");

    public static Traits of(Level level, String levelName, Layer layer, TileKind tile) {
        return new Traits(
                level,
                levelName,
                layer,
                "",
                tile.className(),
                "",
                Optional.of(tile),
                tile.hasCollisionShapes(),
                tile.fields(),
                tile.flip());
    }

    public static Traits of(Level level, String levelName, MapObject object) {
        TileKind shown = object.tile().orElse(null);
        return new Traits(
                level,
                levelName,
                object.layer(),
                object.id(),
                object.className(),
                object.name(),
                Optional.empty(),
                shown != null && shown.hasCollisionShapes(),
                object.fields(),
                shown == null ? Flip.NONE : shown.flip());
    }

    /** Each kind of tile on each layer of a level, and then its objects. */
    public static List<Traits> allOf(Level level, String levelName) {
        List<Traits> all = new ArrayList<>();
        for (TileLayer layer : level.tileLayers()) {
            for (TileKind tile : layer.palette()) {
                all.add(of(level, levelName, layer.layer(), tile));
            }
        }
        for (MapObject object : level.objects()) {
            all.add(of(level, levelName, object));
        }
        return all;
    }

    public Traits showing(TileKind shown) {
        return new Traits(level, levelName, layer, id, className, name, Optional.of(shown), hasShapes, fields, flip);
    }

    /** One of its own fields, or of its level's or its layer's; null if it is unset. */
    @Nullable
    public FieldValue field(String path) {
        FieldValue own = fields.get(path);
        if (own != null || !path.startsWith("@")) {
            return own;
        }
        return switch (path) {
            case "@level" -> new FieldValue.Text(levelName);
            case "@name" -> name.isEmpty() ? null : new FieldValue.Text(name);
            default -> (path.startsWith(Level.FIELDS) ? level.fields() : layer.fields()).get(path);
        };
    }
}
