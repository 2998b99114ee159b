package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.WallWords;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The things of one kind, and a guess at what they are. */
final class KindCensus {
    private static final Set<String> STARTS = Set.of("start", "player", "hero", "playerstart", "playerspawn");
    private static final Set<String> FLOORS = Set.of("floor", "ground");
    private static final Set<String> KEYS = Set.of("key", "smallkey");
    private static final Pattern LEDGE = Pattern.compile("ledge(north|east|south|west)");
    private static final Pattern NUMBERING = Pattern.compile("[\\d#.()]");
    private static final int MOST_EXAMPLES = 6;
    private static final int LONGEST_EXAMPLE = 30;

    final ThingKind kind;

    private final Map<String, Set<String>> examples = new TreeMap<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> layers = new TreeSet<>();
    private final Set<String> pictures = new HashSet<>();
    private int tiles;
    private int objects;
    private boolean onLayerOfWalls;
    private boolean hasShapes;
    private boolean isOffTheGrid;

    KindCensus(ThingKind kind) {
        this.kind = kind;
    }

    void add(Layer layer, TileKind tile, int count) {
        tiles += count;
        // LDtk names each value of such a layer for what it is. In Tiled, any tile there may be what blocks.
        onLayerOfWalls |= !tile.isCell() && WallWords.fit(layer.name());
        note(layer, Optional.of(tile), tile.fields());
    }

    void add(MapObject object) {
        objects++;
        Layer layer = object.layer();
        onLayerOfWalls |= WallWords.fit(layer.name());
        if (!object.name().isEmpty()) {
            names.add(object.name());
        }
        Box box = object.box();
        hasShapes |= object.shape().figure().kind() != Figure.Kind.BOX;
        isOffTheGrid |= box.x() % layer.tileWidth() != 0
                || box.y() % layer.tileHeight() != 0
                || box.width() % layer.tileWidth() != 0
                || box.height() % layer.tileHeight() != 0;
        note(layer, object.tile(), object.fields());
    }

    private void note(Layer layer, Optional<TileKind> tile, Map<String, Object> fields) {
        layers.add(layer.name());
        tile.ifPresent(shown -> pictures.add(shown.value() + shown.tileset()));
        hasShapes |= tile.isPresent() && tile.get().hasCollisionShapes();
        fields.forEach((name, value) -> addExamples(value, examples.computeIfAbsent(name, none -> new TreeSet<>())));
    }

    /** A name without its case, separators and numbers. */
    static String word(String name) {
        return NUMBERING.matcher(Spelling.letters(name)).replaceAll("");
    }

    /** What the designer called the kind, if anything. */
    private String title() {
        return kind.className().isEmpty() ? kind.name().orElse("") : kind.className();
    }

    /** How many of its things could be the start. */
    int starts() {
        return STARTS.contains(word(title())) && objects > 0 ? objects + tiles : 0;
    }

    /** Whether tiles alone cannot say what these things cover. */
    boolean needsAHero() {
        return hasShapes || (isOffTheGrid && isCalledWall());
    }

    private boolean isCalledWall() {
        // A layer's name speaks only for what has no name of its own.
        return WallWords.fit(
                title().isEmpty() && kind.value().isEmpty() ? kind.layer().orElse("") : title());
    }

    /**
     * A wrong guess could pass a temple that cannot be finished. So a kind is left open if a field, a name or a layer
     * could tell its things apart, and so is every door, and a layer called Ground, which often holds walls too.
     */
    JsonTree rule(boolean isTheStart) {
        JsonTree rule = kind.selectors();
        if (isTheStart) {
            return rule.put("is", "start");
        }
        String word = Spelling.letters(title());
        boolean isPlain = examples.isEmpty() && layers.size() == 1;
        for (String name : names) {
            isPlain &= word(name).isEmpty() || word(name).equals(word) || (isCalledWall() && WallWords.fit(name));
        }
        Matcher ledge = LEDGE.matcher(word);
        if (!isPlain) {
            return rule.put("is", "?");
        } else if (isCalledWall()) {
            return rule.put("is", "wall");
        } else if (FLOORS.contains(word) && !onLayerOfWalls) {
            return rule.put("is", "floor");
        } else if (ledge.matches()) {
            return rule.put("is", "ledge").put("toward", ledge.group(1));
        } else if (KEYS.contains(word) && pictures.size() <= 1) {
            return rule.put("is", "loot").put("items", "key");
        }
        return rule.put("is", word.equals("goal") && pictures.size() <= 1 ? "goal" : "?");
    }

    /** Its counts, and what could tell its things apart. */
    String comment() {
        List<String> counts = new ArrayList<>();
        if (tiles > 0) {
            counts.add(Wording.count(tiles, "tile"));
        }
        if (objects > 0) {
            counts.add(Wording.count(objects, "object"));
        }
        String on = layers.size() > 1 ? " on " + someQuoted(layers) : "";
        String named = (!names.isEmpty() && kind.name().isEmpty()) ? " named " + someQuoted(names) : "";
        StringBuilder comment = new StringBuilder(Wording.and(counts) + on + named);
        examples.forEach((field, values) ->
                comment.append("; " + field + (values.isEmpty() ? "" : ": ") + some(List.copyOf(values))));
        return comment.toString();
    }

    static String some(List<String> all) {
        return String.join(", ", all.subList(0, Math.min(all.size(), MOST_EXAMPLES)))
                + (all.size() > MOST_EXAMPLES ? " and " + (all.size() - MOST_EXAMPLES) + " more" : "");
    }

    private static String someQuoted(Set<String> texts) {
        return some(texts.stream().map(KindCensus::quoted).toList());
    }

    private static String quoted(String text) {
        boolean cut = text.codePointCount(0, text.length()) > LONGEST_EXAMPLE;
        return JsonTree.quote(cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_EXAMPLE)) + "..." : text);
    }

    private static void addExamples(Object value, Set<String> examples) {
        if (value instanceof List<?> list) {
            list.forEach(item -> addExamples(item, examples));
        } else if (value instanceof FieldValues.Reference) {
            examples.add("references");
        } else {
            ThingKind.plain(value)
                    .ifPresent(plain ->
                            examples.add(plain instanceof String text ? quoted(text) : FieldValues.text(plain)));
        }
    }
}
