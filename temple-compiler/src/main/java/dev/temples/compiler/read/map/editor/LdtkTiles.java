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
        Palette palette = new Palette(~0, map, node);
        int[] kinds = palette.replaceAll(TileData.counted(values, values.length, count, node));
        List<TileKind> cells = new ArrayList<>();
        for (int value : palette.numbers) {
            String name = names.getOrDefault(value, "");
            cells.add(
                    new TileKind(name, value, "", Map.of(), Flip.NONE, List.of(), Optional.empty(), Optional.empty()));
        }
        return new TileLayer(layer, cells, List.of(new TileChunk(0, 0, width, height, kinds)));
    }

    private int[] oldCells(int count) {
        int[] cells = packed("intGrid");
        int[] values = new int[count];
        for (int i = 0; i < cells.length; i += JsonFormat.OLD_CELL.size()) {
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
        ListsByKey<Integer, String> tags = definitions.tagsOf(tileset);
        List<TileKind> palette = new ArrayList<>();
        Map<Long, Integer> firstKinds = new HashMap<>();
        List<int[]> planes = new ArrayList<>();
        int grid = layer.tileWidth();
        for (int i = 0; i < pictures.length; i += JsonFormat.PICTURE.size()) {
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
            List<String> classes = tags.get(id).isEmpty() ? List.of("") : tags.get(id);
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

    static Flip flip(int bits) {
        return new Flip(false, (bits & 1) != 0, (bits & 2) != 0);
    }

    private TileKind picture(Node tileset, String tag, int id, int flips, boolean offGrid) {
        map.countValue(node);
        int size = tileset.positive("tileGridSize");
        Optional<String> misfit = offGrid ? Optional.of("lies off the grid") : layer.misfitOf(size, size);
        String name = tileset.text("identifier");
        return new TileKind(tag, id, name, Map.of(), flip(flips), List.of(), misfit, Optional.empty());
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

    /** A fault in pictures matters only in the layers that rules name, which are those that come here. */
    private int[] packed(String key) {
        Object list = node.require(key).get(key);
        if (list instanceof int[] numbers) {
            return numbers;
        }
        throw list instanceof MapFault fault ? fault : node.mustBe(key, "a list");
    }
}
