package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.Scenery;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What LDtk shows of one layer: its tiles, or those of its rules. */
@SuppressWarnings("ArrayRecordComponent") // The pictures stay packed.
record LdtkScenery(Sheet sheet, Layer layer, double opacity, int[] pictures) implements Scenery {
    /** None if the layer is hidden or has no pictures. A fault in what only the picture needs is no error. */
    static List<Scenery> of(Node node, Layer layer, LdtkDefinitions definitions) {
        try {
            Object shown = node.get(node.text("__type").equals("Tiles") ? "gridTiles" : "autoLayerTiles");
            if (shown instanceof int[] pictures
                    && pictures.length > 0
                    && node.flag("visible", node.getOr("visible", true))) {
                Sheet sheet = sheet(definitions.find("tilesets", node, "__tilesetDefUid"));
                return List.of(new LdtkScenery(sheet, layer, node.number("__opacity", 1), pictures));
            }
            return List.of();
        } catch (MapFault unreadable) {
            return List.of();
        }
    }

    private static Sheet sheet(Node tileset) {
        int size = tileset.positive("tileGridSize");
        int padding = tileset.whole("padding", 0);
        int spacing = tileset.whole("spacing", 0);
        int columns = (int) Math.ceil((tileset.number("pxWid", 0) - 2.0 * padding) / (size + spacing));
        Path image = Documents.resolve(Documents.link(tileset, "relPath"));
        return new Sheet(
                image,
                "",
                new Box(padding, padding, size, size),
                spacing,
                Math.max(1, tileset.whole("__cWid", columns)));
    }

    @Override
    public void draw(Pen pen) {
        Box first = sheet.first();
        Box target = new Box(layer.offsetX(), layer.offsetY(), first.width(), first.height());
        Map<Long, Sprite> sprites = new HashMap<>();
        for (int i = 0; i < pictures.length; i += JsonFormat.PICTURE.size()) {
            int id = pictures[i + 2];
            int flips = pictures[i + 3] & 3;
            Sprite sprite = sprites.computeIfAbsent(
                    (long) id << 2 | flips, key -> sheet.sprite(id, target, LdtkTiles.flip(flips), 0, opacity));
            pen.put(sprite, pictures[i], pictures[i + 1]);
        }
    }
}
