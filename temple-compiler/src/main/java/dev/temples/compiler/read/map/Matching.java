package dev.temples.compiler.read.map;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.ThingKind;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives each thing of a map the first rule that fits it, and refuses what then plays a part and cannot be read truly. */
final class Matching {
    private final EditorMap map;
    private final List<LegendRule> rules;
    private final MeaningReader meanings;
    private final Faults faults;
    private final Unmatched unmatched = new Unmatched();
    private final boolean[] taken;
    private final Set<Role> roles = EnumSet.noneOf(Role.class);
    private final List<Traits> things = new ArrayList<>();
    private final Set<String> classes = new TreeSet<>();
    private final Set<String> levelNames = new HashSet<>();

    Matching(EditorMap map, List<LegendRule> rules, MeaningReader meanings, Faults faults) {
        this.map = map;
        this.rules = rules;
        this.meanings = meanings;
        this.faults = faults;
        taken = new boolean[rules.size()];
    }

    /** The levels, which are whole only if nothing was reported. */
    List<MatchedLevel> match(Diagnostics problems) {
        for (LegendRule rule : rules) {
            for (JsonValue field : rule.selectors.where) {
                if (!map.knownFields().contains(field.key())) {
                    field.keyError(unknownField(field.key()));
                }
            }
        }
        List<MatchedLevel> levels = new ArrayList<>();
        for (Level level : map.levels()) {
            levels.add(match(level));
        }
        unmatched.reportTo(problems);
        return levels;
    }

    boolean hasAny(Role role) {
        return roles.contains(role);
    }

    /** A warning for each rule that no thing took. */
    List<Diagnostic> unusedRules() {
        List<Diagnostic> warnings = new ArrayList<>();
        for (LegendRule rule : rules) {
            if (!taken[rule.index] && !namesUnreadLayer(rule)) {
                String message = "the rule for " + rule.selectorText() + " fits nothing" + whyUnused(rule);
                warnings.add(Diagnostic.of(new Finding(Rule.UNUSED_RULE, message, List.of()), rule.json.location()));
            }
        }
        return warnings;
    }

    private boolean namesUnreadLayer(LegendRule rule) {
        for (EditorMap.Unread layer : map.unread()) {
            if (rule.selectors.layers.contains(layer.name())) {
                return true;
            }
        }
        return false;
    }

    private String whyUnused(LegendRule rule) {
        for (Traits thing : things) {
            LegendRule earlier = rule.selectors.fit(thing) ? firstFitting(thing) : null;
            if (earlier != null) {
                return " that " + earlier.place() + " has not taken first; move it above that rule, or delete it";
            }
        }
        // A class that has a working rule of its own is not what this one meant.
        Set<String> unnamed = new TreeSet<>(classes);
        for (LegendRule other : rules) {
            if (taken[other.index]) {
                unnamed.removeAll(other.selectors.classes);
            }
        }
        for (String wanted : new TreeSet<>(rule.selectors.classes)) {
            String suggestion = classes.contains(wanted) ? "" : Spelling.suggestion(wanted, unnamed);
            if (!suggestion.isEmpty()) {
                return " in the map" + suggestion;
            }
        }
        return " in the map; correct it or delete it";
    }

    private MatchedLevel match(Level level) {
        String name = uniqueName(level);
        List<MatchedLevel.Tiles> layers = new ArrayList<>();
        for (TileLayer layer : level.tileLayers()) {
            layers.add(match(name, layer));
        }
        List<Meaning> objects = new ArrayList<>();
        for (MapObject object : level.objects()) {
            Traits thing = Traits.of(object);
            LegendRule rule = take(thing);
            Supplier<String> subject = () -> Places.describe(object, name);
            if (rule == null) {
                unmatched.add(ThingKind.of(object), thing, 1, object.location(), subject);
            } else {
                read(rule, thing, object, object.location(), subject).ifPresent(objects::add);
                checkShownTile(object, rule, subject);
            }
        }
        return new MatchedLevel(level, name, layers, objects);
    }

    private MatchedLevel.Tiles match(String level, TileLayer layer) {
        List<Meaning> palette = new ArrayList<>();
        Places.Census census = new Places.Census(layer, level);
        Location location = layer.layer().location();
        for (int i = 0; i < layer.palette().size(); i++) {
            int kind = i;
            Traits thing = Traits.of(layer.layer(), layer.palette().get(kind));
            LegendRule rule = take(thing);
            Supplier<String> subject = () -> census.describe(kind);
            if (rule == null) {
                unmatched.add(
                        ThingKind.of(layer.layer(), layer.palette().get(kind)),
                        thing,
                        census.count(kind),
                        location,
                        subject);
            } else {
                read(rule, thing, null, location, subject).ifPresent(palette::add);
            }
        }
        return new MatchedLevel.Tiles(layer, palette);
    }

    /** {@code tileset} and {@code value} fit no object, so a wall that is placed as one slips past a rule for its tile. */
    private void checkShownTile(MapObject object, LegendRule taken, Supplier<String> subject) {
        if (object.tile().isEmpty() || !(taken.says(Role.IGNORE) || taken.says(Role.FLOOR))) {
            return;
        }
        LegendRule asTile = firstFitting(Traits.of(object).showing(object.tile().get()));
        if (asTile != null && asTile.says(Role.WALL)) {
            faults.breaks(
                    Rule.AMBIGUOUS_MAP,
                    "tile object",
                    object.location(),
                    subject.get() + " shows a tile that is a wall by " + asTile.place() + ", but \"tileset\" and"
                            + " \"value\" fit no object, so it took " + taken.place(),
                    "Give it a rule above both, as a \"wall\" or to \"ignore\":",
                    ThingKind.of(object).selectors(Set.of()).put("is", "wall") + ",");
        }
    }

    private String uniqueName(Level level) {
        String plain = level.name().isBlank() ? "level" : level.name().strip();
        String name = plain;
        for (int copy = 2; !levelNames.add(name); copy++) {
            name = plain + " (" + copy + ")";
        }
        return name;
    }

    private @Nullable LegendRule firstFitting(Traits thing) {
        for (LegendRule rule : rules) {
            if (rule.selectors.fit(thing)) {
                return rule;
            }
        }
        return null;
    }

    private @Nullable LegendRule take(Traits thing) {
        things.add(thing);
        classes.add(thing.className());
        LegendRule rule = firstFitting(thing);
        if (rule != null && !taken[rule.index]) {
            taken[rule.index] = true;
            for (Map.Entry<String, JsonValue> field : rule.fields.entrySet()) {
                if (!map.knownFields().contains(field.getKey())) {
                    field.getValue().error(unknownField(field.getKey()));
                }
            }
        }
        return rule;
    }

    private String unknownField(String field) {
        String suggestion = Spelling.suggestion(field, new TreeSet<>(map.knownFields()));
        String cure = map.editor() == EditorMap.Editor.TILED
                ? "; if a class of your Tiled project declares it, name the project under \"project\""
                : "; correct it, or add the field in the editor";
        return "the map has no field " + Spelling.quote(field) + " anywhere"
                + (suggestion.isEmpty() ? cure : suggestion);
    }

    private Optional<Meaning> read(
            LegendRule rule, Traits thing, @Nullable MapObject object, Location location, Supplier<String> subject) {
        if (!map.knownFields().containsAll(rule.fields.keySet())) {
            return Optional.empty();
        }
        List<String> complaints = new ArrayList<>();
        Optional<Meaning> meaning = meanings.read(rule, thing, complaints);
        TileKind tile = (object == null ? thing.tile() : object.tile()).orElse(null);
        // It has lost its class and its properties, so only a rule for its whole layer can speak for it.
        if (tile != null && tile.isMissing() && (!rule.says(Role.IGNORE) || rule.selectors.layers.isEmpty())) {
            complaints.add(TileKind.MISSING + ", so nothing says what it is; put the tile back or paint over it, or"
                    + " give it a rule with \"layer\" and \"is\": \"ignore\"");
        } else if (meaning.isPresent() && meaning.get().role != Role.IGNORE) {
            roles.add(meaning.get().role);
            Refusals.of(thing, object, meaning.get().role).ifPresent(complaints::add);
        }
        for (String complaint : complaints) {
            faults.add(location, subject.get(), rule, complaint);
        }
        return meaning;
    }
}
