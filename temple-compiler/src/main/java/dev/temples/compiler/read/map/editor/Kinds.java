package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.model.GameData;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Sorts a map's tiles and objects into the kinds that a designer would each give one rule. */
final class Kinds {
    /** More values than this are rather the names of single things than kinds of thing. */
    private static final int MOST_PARTS = 24;

    private static final Set<String> TELLING_FIELDS = Set.of("type", "kind", "class");

    private final Map<ThingKind, KindCensus> kinds = new LinkedHashMap<>();

    private Kinds() {}

    /** In an order in which no kind's rule takes a thing of a later one. */
    static List<KindCensus> of(EditorMap map) {
        Kinds kinds = new Kinds();
        ListsByKey<String, MapObject> classless = new ListsByKey<>();
        for (EditorLevel level : map.levels()) {
            for (TileLayer layer : level.tileLayers()) {
                kinds.count(layer, map.editor());
            }
            for (MapObject object : level.objects()) {
                if (object.className().isEmpty()) {
                    classless.add(object.layer().name(), object);
                } else {
                    kinds.census(ThingKind.of(object)).add(object);
                }
            }
        }
        classless
                .keys()
                .forEach(layer -> kinds.split(
                        layer, classless.get(layer), classless.keys().size() > 1));
        List<KindCensus> ordered = new ArrayList<>(kinds.kinds.values());
        ordered.sort(Comparator.comparingInt(census -> census.kind.breadth()));
        return ordered;
    }

    private KindCensus census(ThingKind kind) {
        return kinds.computeIfAbsent(kind, KindCensus::new);
    }

    private void count(TileLayer layer, EditorMap.Editor editor) {
        TileLayer.Occurrences[] counts = layer.census();
        for (int i = 0; i < counts.length; i++) {
            TileKind tile = layer.palette().get(i);
            ThingKind kind = ThingKind.of(layer.layer(), tile);
            // LDtk's pictures are read only where a rule names their layer.
            census(editor == EditorMap.Editor.LDTK ? kind.on(layer.layer().name()) : kind)
                    .add(layer.layer(), tile, counts[i].count);
        }
    }

    /** Objects with no class are told apart by a field, or else by their names, or else not at all. */
    private void split(String layer, List<MapObject> objects, boolean namesTheLayer) {
        Optional<String> field = tellingField(objects);
        Set<String> names = new HashSet<>();
        for (MapObject object : objects) {
            names.add(KindCensus.word(object.name()).isEmpty() ? "" : object.name());
        }
        boolean byName = field.isEmpty() && names.size() <= MOST_PARTS;
        boolean restIsUnnamed = byName && objects.stream().allMatch(object -> names.contains(object.name()));
        Optional<String> restsName = restIsUnnamed ? Optional.of("") : Optional.empty();
        for (MapObject object : objects) {
            Optional<Object> value =
                    field.flatMap(name -> ThingKind.plain(object.fields().get(name)));
            // A rule for the rest must not take a kind that is drawn later.
            boolean isUnset = field.isPresent() && !object.fields().containsKey(field.get());
            Map<String, Object> where = (value.isPresent() || isUnset)
                    ? Map.of(field.orElseThrow(), value.orElse(GameData.Gap.NULL))
                    : Map.of();
            ThingKind rest = new ThingKind(Optional.of(layer), "", restsName, Optional.empty(), false, where);
            boolean isNamed = byName && !object.name().isEmpty() && names.contains(object.name());
            census(!isNamed ? rest : namesTheLayer ? ThingKind.of(object).on(layer) : ThingKind.of(object))
                    .add(object);
        }
    }

    /** The field that most objects have, of those with a few values that recur. One called "type" need not recur. */
    private static Optional<String> tellingField(List<MapObject> objects) {
        ListsByKey<String, Object> values = new ListsByKey<>();
        for (MapObject object : objects) {
            object.fields().forEach((name, field) -> ThingKind.plain(field).ifPresent(it -> values.add(name, it)));
        }
        String best = null;
        int most = 0;
        for (String field : new TreeSet<>(values.keys())) {
            List<Object> all = values.get(field);
            int parts = new HashSet<>(all).size();
            boolean tells = TELLING_FIELDS.contains(Spelling.letters(field));
            boolean splits = parts > 1 || all.size() < objects.size();
            boolean recurs = !(all.get(0) instanceof BigDecimal) && (parts == 1 || 2 * parts <= all.size());
            int weight = all.size() + (tells ? objects.size() : 0);
            if (parts <= MOST_PARTS && splits && (tells || recurs) && weight > most) {
                best = field;
                most = weight;
            }
        }
        return Optional.ofNullable(best);
    }
}
