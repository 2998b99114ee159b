package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.editor.value.WallWords;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.compiler.read.map.legend.Selectors;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the parts of a map that could hold a wall, and that its legend leaves unread. Each breaks {@code ambiguous-map}. */
final class UnreadParts {
    private UnreadParts() {}

    /** Layers that were not read, and rules that name them or a group as if it were a layer. */
    static void checkLayers(EditorMap map, List<LegendRule> rules, Faults faults) {
        Set<String> layers = new HashSet<>();
        Map<String, String> groups = new HashMap<>();
        for (EditorLevel level : map.levels()) {
            List<Layer> all = new ArrayList<>();
            for (TileLayer layer : level.tileLayers()) {
                all.add(layer.layer());
            }
            for (MapObject object : level.objects()) {
                all.add(object.layer());
            }
            for (Layer layer : all) {
                layers.add(layer.name());
                for (String group : layer.groups()) {
                    groups.putIfAbsent(group, Selectors.path(layer));
                }
            }
        }
        Set<String> ignored = new HashSet<>();
        Set<String> meant = new HashSet<>();
        for (LegendRule rule : rules) {
            (rule.says(Role.IGNORE) ? ignored : meant).addAll(rule.selectors.layers);
            for (String name : rule.says(Role.IGNORE) ? Set.<String>of() : new TreeSet<>(rule.selectors.layers)) {
                if (groups.containsKey(name) && !layers.contains(name)) {
                    faults.ambiguous(
                            "group",
                            rule.json.location(),
                            Spelling.quote(name) + " is a group, so this rule takes nothing on the layers in it",
                            "Name each of them, as in \"layer\": " + JsonTree.inline(List.of(groups.get(name))));
                }
            }
        }
        for (EditorMap.Unread layer : map.unread()) {
            String name = Spelling.quote(layer.name());
            String ignore = "{\"layer\": " + JsonTree.quote(layer.name()) + ", \"is\": \"ignore\"},";
            if (!layer.isImage()) {
                faults.ambiguous(
                        layer.name(),
                        layer.location(),
                        "no rule names the painted layer " + name + ", so it was not read, and it could hold walls",
                        "Add this rule if it is only scenery, or else rules with this \"layer\" for its walls:",
                        ignore);
            } else if (meant.contains(layer.name())
                    ? !layers.contains(layer.name())
                    : WallWords.fit(layer.name()) && !ignored.contains(layer.name())) {
                faults.ambiguous(
                        layer.name(),
                        layer.location(),
                        "the layer " + name + " is an image, so any walls on it were not read",
                        "If the game takes none from it, make this its only rule:",
                        ignore);
            }
        }
    }

    /** Asks for {@code empty} in an LDtk map whose legend suggests that an empty cell is no floor. */
    static void checkEmptyCells(MapGrid map, List<LegendRule> rules, Faults faults) {
        BitSet filled = new BitSet();
        BitSet floor = new BitSet();
        BitSet walls = new BitSet();
        for (LevelGrid grid : map.levels) {
            for (MatchedLayer layer : grid.matched.layers) {
                for (TileRuns run = new TileRuns(map, layer, grid.bounds); map.fits(layer.about) && run.next(); ) {
                    Meaning meaning = run.tile().meaning;
                    int from = grid.tile(run.x, run.y);
                    int to = grid.tile(run.end, run.y);
                    if (run.tile().fills(map.editor)) {
                        filled.set(from, to);
                        (meaning.isPlainFloor() ? floor : meaning.role == Role.WALL ? walls : filled).set(from, to);
                    }
                }
            }
        }
        floor.andNot(walls);
        for (LevelGrid grid : map.levels) {
            for (int tile = floor.nextSetBit(grid.firstTile);
                    tile >= 0 && tile < grid.endTile();
                    tile = floor.nextSetBit(tile + 1)) {
                for (Direction side : Direction.values()) {
                    if (isEmpty(grid, grid.x(tile) + side.colStep(), grid.y(tile) + side.rowStep(), filled)) {
                        askForEmpty(
                                grid.matched.location(),
                                "the floor at " + grid.place(grid.x(tile), grid.y(tile)) + " is painted, and the cell "
                                        + side.keyword() + " of it is empty",
                                faults);
                        return;
                    }
                }
            }
        }
        for (LegendRule rule : rules) {
            if (!rule.says(Role.FLOOR) && !rule.says(Role.IGNORE) && namesEmptyCells(rule, map)) {
                askForEmpty(rule.json.location(), "\"value\": 0 is an empty cell, which takes no rule", faults);
                return;
            }
        }
    }

    private static boolean isEmpty(LevelGrid grid, int x, int y, BitSet filled) {
        int tile = grid.tileOrNowhere(x, y);
        for (LevelGrid.Neighbour next : grid.neighbours) {
            tile = tile == Terrain.NOWHERE ? next.tile(x, y) : tile;
        }
        return tile != Terrain.NOWHERE && !filled.get(tile);
    }

    /** On a layer of pictures, 0 is the id of one. */
    private static boolean namesEmptyCells(LegendRule rule, MapGrid map) {
        return rule.selectors.namesValueZero()
                && map.levels.stream()
                        .flatMap(grid -> grid.matched.layers.stream())
                        .filter(layer -> !layer.palette.isEmpty()
                                && layer.palette.get(0).tile.isCell())
                        .anyMatch(layer -> rule.selectors.fit(layer.about));
    }

    private static void askForEmpty(Location location, String sign, Faults faults) {
        faults.ambiguous(
                "empty",
                location,
                sign + "; nothing says what empty cells are, so they were taken for floor",
                "Add this to the top of the temple file, or \"floor\" if the hero can walk on them:",
                "\"empty\": \"outside\",");
    }
}
