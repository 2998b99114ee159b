package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.DrawnShape;
import dev.temples.compiler.read.map.editor.value.DrawnShape.Tool;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.LoaderQuirk;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one Tiled map, each with what it inherits from its template, its tile and its class. */
final class TiledObjects {
    /** An object in a map or a template, with the tilesets of its own file. */
    private record SavedObject(Node node, Gids gids) {
        Gids.@Nullable Placed tile() {
            Object value = node.get("gid");
            String text = value == null ? "0" : node.decimal("gid", value).toPlainString();
            int gid = TileData.gid(text, 0, text.length(), node.location());
            return (gid & Gids.ID_BITS) == 0 ? null : gids.find(gid, node);
        }
    }

    private final TiledFiles files;
    private final TiledFields fields;
    private final MapBuilder map;
    private final Gids gids;
    private final TiledScenery scenery;
    private final Map<String, SavedObject> templates = new HashMap<>();
    private int nextId;

    TiledObjects(TiledFiles files, TiledFields fields, MapBuilder map, Gids gids, TiledScenery scenery, int nextId) {
        this.scenery = scenery;
        this.nextId = nextId;
        this.files = files;
        this.fields = fields;
        this.map = map;
        this.gids = gids;
    }

    MapObject read(Node node, Layer layer) {
        int number = node.whole("id", 0);
        String key = map.keyFor(fields.key(Integer.toString(number)), node);
        // Before Tiled 0.11 objects had no ids, and the editor hands them out in order as it opens the file.
        String id = Integer.toString(number == 0 ? nextId++ : number);
        SavedObject own = new SavedObject(node, gids);
        SavedObject template = node.text("template").isEmpty() ? own : template(node);
        Node base = template.node;

        Gids.Placed tile = own.tile() != null ? own.tile() : template.tile();
        String className = either(Tileset.classOf(node), Tileset.classOf(base));
        List<TiledProperty> properties = new ArrayList<>();
        if (tile != null) {
            className = either(className, tile.tile().className());
            properties.addAll(tile.tile().properties());
        }
        if (!base.equals(node)) {
            properties.addAll(TiledProperty.of(base));
        }
        properties.addAll(TiledProperty.of(node));

        DrawnShape shape = TiledShapes.of(node, base, tile, layer.offsetX(), layer.offsetY());
        map.count(
                MapLimit.CORNERS,
                shape.corners().isPresent() ? shape.corners().get().size() : 0,
                node);
        String name = either(node.text("name"), base.text("name"));
        Map<String, Object> values = fields.of(className, "object", properties);
        Optional<TileKind> shown = tile == null ? Optional.empty() : Optional.of(tile.kind(fields, null));
        MapObject object = new MapObject(key, id, className, name, layer, values, shape, shown, node.location());
        if (tile != null) {
            scenery.addObject(node, tile, object);
        }
        noteQuirks(node, base, tile, object);
        return object;
    }

    private void noteQuirks(Node node, Node base, Gids.@Nullable Placed tile, MapObject object) {
        Layer layer = object.layer();
        map.noteIf(base.isXml() != node.isXml(), LoaderQuirk.Kind.OTHER_FORMAT, node);
        map.noteIf(!base.equals(node), LoaderQuirk.Kind.TEMPLATE, node);
        map.noteIf(layer.offsetX() != 0 || layer.offsetY() != 0, LoaderQuirk.Kind.LAYER_OFFSET, node);
        boolean inherits =
                tile != null && Tileset.classOf(node).isEmpty() && tile.tile().hasClassKey();
        map.noteIf(inherits || Tileset.hasClassKey(node), LoaderQuirk.Kind.CLASS_KEY, node);
        if (tile != null) {
            map.noteIf(!tile.tileset().alignsBottomLeft(), LoaderQuirk.Kind.ALIGNMENT, node);
            map.noteIf(tile.tileset().hasOffset(), LoaderQuirk.Kind.TILE_OFFSET, node);
        } else if (object.shape().tool() != Tool.POINT) {
            map.noteIf(object.shape().rotation() != 0, LoaderQuirk.Kind.ROTATION, node);
            map.noteIf(object.shape().tool() == Tool.CAPSULE, LoaderQuirk.Kind.CAPSULE, node);
        }
    }

    private SavedObject template(Node instance) {
        return templates.computeIfAbsent(instance.text("template"), path -> {
            Node root = files.shared(Documents.link(instance, "template"), "template");
            Node object = root.child("object");
            if (object == null) {
                throw root.fault("the template holds no object");
            }
            Node tileset = root.child("tileset");
            fields.declare(TiledProperty.of(object));
            return new SavedObject(object, new Gids(tileset == null ? List.of() : List.of(tileset), files, fields));
        });
    }

    private static String either(String own, String inherited) {
        return own.isEmpty() ? inherited : own;
    }
}
