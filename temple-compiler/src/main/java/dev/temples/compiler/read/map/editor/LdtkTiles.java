package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the tiles of one layer in an LDtk level. */
final class LdtkTiles {
    private static final List<String> UNTAGGED = List.of("");

    private final Node node;
    private final Layer layer;
    private final MapBuilder map;
    private final int width;
    private final int height;

    LdtkTiles(Node node, Layer layer, MapBuilder map) {
        this.node = node;
        this.layer = layer;
        this.map = map;
        width = node.positive("__cWid");
        height = node.positive("__cHei");
    }

    TileLayer intGrid(Node definition) {
        int count = map.countTiles(width, height, node);
        int[] values = node.has("intGrid") && !node.has("intGridCsv") ? oldCells(count) : packed("intGridCsv");
        Map<Integer, String> names = LdtkDefinitions.valueNames(definition);
        Palette palette = new Palette(value -> {
            map.countValue(node);
            return new TileKind(
                    names.getOrDefault(value, ""),
                    value,
                    "",
                    Map.of(),
                    Flip.NONE,
                    List.of(),
                    Optional.empty(),
                    Optional.empty());
        });
        int[] kinds = palette.replaceAll(TileData.counted(values, values.length, count, node));
        return new TileLayer(layer, palette.kinds(), List.of(new TileChunk(0, 0, width, height, kinds)));
    }

    private int[] oldCells(int count) {
        int[] cells = packed("intGrid");
        int[] values = new int[count];
        for (int i = 0; i < cells.length; i += LdtkFormat.OLD_CELL.size()) {
            if (cells[i] < 0 || cells[i] >= count) {
                throw node.fault("cell " + cells[i] + " lies outside the layer");
            }
            values[cells[i]] = cells[i + 1] + 1;
        }
        return values;
    }

    /** A tile layer or an auto-layer. Each tag of each picture is a thing, so a place may need several planes. */
    TileLayer pictures(String key, LdtkDefinitions definitions) {
        int[] pictures = packed(key);
        if (pictures.length == 0) {
            return new TileLayer(layer, List.of(), List.of());
        }
        Node tileset = definitions.find("tilesets", node, "__tilesetDefUid");
        Map<Integer, List<String>> tags = definitions.tagsOf(tileset);
        List<TileKind> palette = new ArrayList<>();
        Map<Long, Integer> firstKinds = new HashMap<>();
        List<int[]> planes = new ArrayList<>();
        int grid = layer.tileWidth();
        for (int i = 0; i < pictures.length; i += LdtkFormat.PICTURE.size()) {
            int column = Math.floorDiv(pictures[i], grid);
            int row = Math.floorDiv(pictures[i + 1], grid);
            boolean offGrid = pictures[i] % grid != 0 || pictures[i + 1] % grid != 0;
            if (offGrid) {
                // It may hang into the level from outside, and must still be refused if it plays a part.
                column = Math.max(0, Math.min(width - 1, column));
                row = Math.max(0, Math.min(height - 1, row));
            } else if (column < 0 || column >= width || row < 0 || row >= height) {
                continue; // A stamp at the level's edge spills over it.
            }
            int id = pictures[i + 2];
            int flips = pictures[i + 3] & 3;
            List<String> classes = tags.getOrDefault(id, UNTAGGED);
            Integer known = firstKinds.putIfAbsent((long) id << 3 | flips << 1 | (offGrid ? 1 : 0), palette.size());
            int first = known == null ? palette.size() : known;
            for (int tag = 0; tag < classes.size(); tag++) {
                if (known == null) {
                    palette.add(picture(tileset, classes.get(tag), id, flips, offGrid));
                }
                stack(planes, column, row, first + tag);
            }
        }
        List<TileChunk> chunks = new ArrayList<>();
        for (int[] plane : planes) {
            chunks.add(new TileChunk(0, 0, width, height, plane));
        }
        return new TileLayer(layer, palette, chunks);
    }

    private TileKind picture(Node tileset, String tag, int id, int flips, boolean offGrid) {
        map.countValue(node);
        int size = tileset.positive("tileGridSize");
        return new TileKind(
                tag,
                id,
                tileset.text("identifier"),
                Map.of(),
                new Flip(false, (flips & 1) != 0, (flips & 2) != 0),
                List.of(),
                offGrid ? Optional.of("lies off the grid") : Values.sizeMisfit(size, size, layer),
                Optional.empty());
    }

    private void stack(List<int[]> planes, int column, int row, int kind) {
        for (int depth = 0; ; depth++) {
            if (depth == planes.size()) {
                int[] plane = new int[map.countTiles(width, height, node)];
                Arrays.fill(plane, TileChunk.EMPTY);
                planes.add(plane);
            }
            int[] plane = planes.get(depth);
            int place = row * width + column;
            if (plane[place] == TileChunk.EMPTY || plane[place] == kind) {
                plane[place] = kind;
                return;
            }
        }
    }

    private int[] packed(String key) {
        if (node.require(key).get(key) instanceof int[] numbers) {
            return numbers;
        }
        throw node.mustBe(key, "a list");
    }
}
