package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.Scenery;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What LDtk shows of one layer: its tiles, or those of its rules. */
final class LdtkScenery implements Scenery {
    private final Sheet sheet;
    private final Layer layer;
    private final double opacity;
    private final int[] pictures;

    private LdtkScenery(Node node, Layer layer, Node tileset, int[] pictures) {
        int size = tileset.positive("tileGridSize");
        int padding = tileset.whole("padding", 0);
        int spacing = tileset.whole("spacing", 0);
        int columns = (int) Math.ceil((tileset.number("pxWid", 0) - 2.0 * padding) / (size + spacing));
        this.sheet = new Sheet(
                Documents.resolve(Documents.link(tileset, "relPath")),
                "",
                new Box(padding, padding, size, size),
                spacing,
                Math.max(1, tileset.whole("__cWid", columns)));
        this.layer = layer;
        this.opacity = node.number("__opacity", 1);
        this.pictures = pictures;
    }

    /** Empty if the layer is hidden or has no pictures. A fault in what only the picture needs is no error. */
    static Optional<Scenery> of(Node node, Layer layer, LdtkDefinitions definitions) {
        try {
            return node.get(node.text("__type").equals("Tiles") ? "gridTiles" : "autoLayerTiles")
                                    instanceof int[] pictures
                            && pictures.length > 0
                            && (!node.has("visible") || node.flag("visible"))
                    ? Optional.of(new LdtkScenery(
                            node, layer, definitions.find("tilesets", node, "__tilesetDefUid"), pictures))
                    : Optional.empty();
        } catch (MapFault unreadable) {
            return Optional.empty();
        }
    }

    @Override
    public void draw(Pen pen) {
        Box target = new Box(
                layer.offsetX(),
                layer.offsetY(),
                sheet.first().width(),
                sheet.first().height());
        Map<Long, Sprite> sprites = new HashMap<>();
        for (int i = 0; i < pictures.length; i += LdtkFormat.PICTURE.size()) {
            int id = pictures[i + 2];
            int flips = pictures[i + 3] & 3;
            Sprite sprite = sprites.computeIfAbsent(
                    (long) id << 2 | flips,
                    key -> sheet.sprite(id, target, new Flip(false, (flips & 1) != 0, (flips & 2) != 0), 0, opacity));
            pen.put(sprite, pictures[i], pictures[i + 1]);
        }
    }
}
