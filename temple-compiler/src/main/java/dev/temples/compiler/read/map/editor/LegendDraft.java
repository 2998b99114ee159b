package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.internal.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drafts a temple file for a map: one rule for each kind of thing, with only the obvious ones filled in. */
public final class LegendDraft {
    private static final Set<String> WALLS = Set.of("wall", "walls", "collision", "collisions", "solid", "solids");
    private static final Set<String> STARTS = Set.of("start", "player", "hero", "playerstart", "playerspawn");
    private static final Set<String> FLOORS = Set.of("floor", "ground");
    private static final Set<String> KEYS = Set.of("key", "smallkey");
    private static final Pattern LEDGE = Pattern.compile("ledge(north|east|south|west)");

    private static final int MOST_EXAMPLES = 6;
    private static final int LONGEST_EXAMPLE = 30;

    /** The things of one kind. */
    private static final class Census {
        private final ThingKind kind;
        private final Set<Integer> tileIds = new HashSet<>();
        private final Map<String, Set<String>> examples = new TreeMap<>();
        private int tiles;
        private int objects;
        private boolean onLayerOfWalls;

        Census(ThingKind kind) {
            this.kind = kind;
        }

        void note(Map<String, FieldValue> fields) {
            for (Map.Entry<String, FieldValue> field : fields.entrySet()) {
                addExamples(field.getValue(), examples.computeIfAbsent(field.getKey(), name -> new TreeSet<>()));
            }
        }

        /** What the designer called it. A layer's name speaks only for its plain tiles. */
        String word() {
            return Spelling.letters(
                    !kind.className().isEmpty()
                            ? kind.className()
                            : kind.name()
                                    .orElse(
                                            kind.value().isPresent()
                                                    ? ""
                                                    : kind.layer().orElse("")));
        }

        boolean mayBeStart() {
            return STARTS.contains(word()) && objects > 0;
        }
    }

    private final Map<ThingKind, Census> kinds = new LinkedHashMap<>();

    private LegendDraft() {}

    /**
     * The text of the temple file; empty if the map cannot be read, which is then among the problems.
     *
     * @param templeFile where the text will be saved; it need not exist
     * @param map the path from that file's folder to the map, with forward slashes
     */
    public static Optional<String> of(Path templeFile, String map, MapFiles files, Diagnostics problems) {
        MapRequest.Link link = new MapRequest.Link(map, Location.startOf(templeFile));
        Optional<EditorMap> plain =
                EditorMaps.read(new MapRequest(List.of(link), Optional.empty(), Set.of()), files, problems);
        List<MapRequest.Link> projects = plain.isPresent() && plain.get().editor() == EditorMap.Editor.TILED
                ? NearbyProjects.of(List.of(link), files)
                : List.of();
        Optional<MapRequest.Link> project = projects.size() == 1 ? Optional.of(projects.get(0)) : Optional.empty();
        return (project.isEmpty()
                        ? plain
                        : EditorMaps.read(new MapRequest(List.of(link), project, Set.of()), files, problems))
                .map(read -> new LegendDraft().text(read, map, project));
    }

    private String text(EditorMap map, String path, Optional<MapRequest.Link> project) {
        for (Level level : map.levels()) {
            for (TileLayer layer : level.tileLayers()) {
                count(layer);
            }
            for (MapObject object : level.objects()) {
                Census census = kinds.computeIfAbsent(ThingKind.of(object), Census::new);
                census.objects++;
                census.onLayerOfWalls |=
                        WALLS.contains(Spelling.letters(object.layer().name()));
                census.note(object.fields());
            }
        }
        StringBuilder text = new StringBuilder("{\n  \"$schema\": \"./.schemas/legend.schema.json\",\n");
        text.append("  \"map\": ").append(JsonTree.quote(path)).append(",\n");
        if (project.isPresent()) {
            text.append("  \"project\": ")
                    .append(JsonTree.quote(project.get().path()))
                    .append(",\n");
        } else if (map.editor() == EditorMap.Editor.TILED) {
            text.append("  // If your classes have defaults, add \"project\": the path of the .tiled-project.\n");
        }
        if (map.editor() == EditorMap.Editor.TILED) {
            text.append("""
                      // A place with no tile on any layer is outside. If the hero can walk there, add "empty": "floor".
                    """);
        }
        text.append("""
                  // A thing takes the first rule that fits it. Check the guesses, and replace each "?" by
                  // wall, floor, ledge, door, loot, switch, relay, warp, start, goal or ignore.
                  // "{field}" stands for a field of the thing, as in "is": "loot", "items": "{contents}".
                  "legend": [
                """);
        List<Census> ordered = new ArrayList<>(kinds.values());
        ordered.sort(Comparator.comparingInt(census -> census.kind.breadth()));
        int starts = 0;
        for (Census census : ordered) {
            starts += census.mayBeStart() ? census.objects + census.tiles : 0;
        }
        for (int i = 0; i < ordered.size(); i++) {
            Census census = ordered.get(i);
            text.append("    // ").append(Wording.oneLine(comment(census))).append("\n    ");
            text.append(JsonTree.inline(rule(census, starts == 1))).append(i + 1 < ordered.size() ? ",\n" : "\n");
        }
        return text.append("  ]\n}\n").toString();
    }

    private void count(TileLayer layer) {
        int[] counts = new int[layer.palette().size()];
        for (TileChunk chunk : layer.chunks()) {
            for (int row = 0; row < chunk.height(); row++) {
                for (int column = 0; column < chunk.width(); column++) {
                    int kind = chunk.kindAt(column, row);
                    if (kind != TileChunk.EMPTY) {
                        counts[kind]++;
                    }
                }
            }
        }
        for (int i = 0; i < counts.length; i++) {
            TileKind tile = layer.palette().get(i);
            Census census = kinds.computeIfAbsent(ThingKind.of(layer.layer(), tile), Census::new);
            census.tiles += counts[i];
            // LDtk names each value of such a layer for what it is. In Tiled, any tile there may be what blocks.
            census.onLayerOfWalls |= !tile.tileset().isEmpty()
                    && WALLS.contains(Spelling.letters(layer.layer().name()));
            census.tileIds.add(tile.value());
            census.note(tile.fields());
        }
    }

    /**
     * A wrong guess could pass a temple that cannot be finished. So a kind with fields, which may well change what it
     * is, is left open, and so is every door, and a layer called Ground, which often holds walls too.
     */
    private static JsonTree rule(Census census, boolean oneStart) {
        JsonTree rule = census.kind.selectors(census.tileIds);
        String word = census.word();
        if (oneStart && census.mayBeStart()) {
            return rule.put("is", "start");
        }
        boolean named = !census.kind.className().isEmpty() || census.kind.name().isPresent();
        Matcher ledge = LEDGE.matcher(word);
        if (census.examples.isEmpty()) {
            if (WALLS.contains(word)) {
                return rule.put("is", "wall");
            } else if (named && FLOORS.contains(word) && !census.onLayerOfWalls) {
                return rule.put("is", "floor");
            } else if (named && ledge.matches()) {
                return rule.put("is", "ledge").put("toward", ledge.group(1));
            } else if (named && KEYS.contains(word)) {
                return rule.put("is", "loot").put("items", "key");
            } else if (named && word.equals("goal")) {
                return rule.put("is", "goal");
            }
        }
        return rule.put("is", "?");
    }

    private static String comment(Census census) {
        List<String> counts = new ArrayList<>();
        if (census.tiles > 0) {
            counts.add(Wording.count(census.tiles, "tile"));
        }
        if (census.objects > 0) {
            counts.add(Wording.count(census.objects, "object"));
        }
        StringBuilder comment = new StringBuilder(Wording.and(counts));
        comment.append(census.kind.tileset().isPresent() ? " with collision shapes" : "");
        for (Map.Entry<String, Set<String>> field : census.examples.entrySet()) {
            List<String> all = new ArrayList<>(field.getValue());
            comment.append("; ").append(field.getKey()).append(all.isEmpty() ? "" : ": ");
            comment.append(String.join(", ", all.subList(0, Math.min(all.size(), MOST_EXAMPLES))));
            comment.append(all.size() > MOST_EXAMPLES ? " and " + (all.size() - MOST_EXAMPLES) + " more" : "");
        }
        return comment.toString();
    }

    private static void addExamples(FieldValue value, Set<String> examples) {
        if (value instanceof FieldValue.Text text) {
            String whole = text.text();
            boolean cut = whole.codePointCount(0, whole.length()) > LONGEST_EXAMPLE;
            examples.add(JsonTree.quote(
                    cut ? whole.substring(0, whole.offsetByCodePoints(0, LONGEST_EXAMPLE)) + "..." : whole));
        } else if (value instanceof FieldValue.Numeric numeric) {
            examples.add(numeric.number().toPlainString());
        } else if (value instanceof FieldValue.Flag flag) {
            examples.add(Boolean.toString(flag.on()));
        } else if (value instanceof FieldValue.Reference) {
            examples.add("references");
        } else if (value instanceof FieldValue.Items list) {
            for (FieldValue item : list.items()) {
                addExamples(item, examples);
            }
        }
    }
}
