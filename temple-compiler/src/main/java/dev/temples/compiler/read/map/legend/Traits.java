package dev.temples.compiler.read.map.legend;

import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An object, or a kind of tile in a layer, as a rule sees it.
 *
 * @param levelName that of its level, made unique
 */
public record Traits(EditorLevel level, String levelName, MapObject object, boolean isTile) {
    /** The fields that every thing has. */
    public static final List<String> BUILT_IN = List.of("@level", "@name");

    /** Each kind of tile on each layer of a level, and then its objects. */
    public static List<Traits> allOf(EditorLevel level, String levelName) {
        List<Traits> all = new ArrayList<>();
        for (TileLayer tiles : level.tileLayers()) {
            for (TileKind tile : tiles.palette()) {
                all.add(new Traits(
                        level,
                        levelName,
                        MapObject.ofTile(tiles.layer(), tile, tiles.layer().cell()),
                        true));
            }
        }
        for (MapObject object : level.objects()) {
            all.add(new Traits(level, levelName, object, false));
        }
        return all;
    }

    /** Empty for an object, also for one that shows a tile. */
    public Optional<TileKind> tile() {
        return isTile ? object.tile() : Optional.empty();
    }

    /** One of its own fields, or of its level's or its layer's; null if it is unset. */
    @Nullable
    public Object field(String path) {
        Object own = object.fields().get(path);
        if (own != null || !path.startsWith("@")) {
            return own;
        }
        return switch (path) {
            case "@level" -> levelName;
            case "@name" -> object.name().isEmpty() ? null : object.name();
            default ->
                (path.startsWith(EditorLevel.FIELDS)
                                ? level.fields()
                                : object.layer().fields())
                        .get(path);
        };
    }
}
