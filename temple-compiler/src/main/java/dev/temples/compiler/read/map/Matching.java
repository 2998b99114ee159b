package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.map.Faults.Culprit;
import dev.temples.compiler.read.map.editor.ThingKind;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.compiler.read.map.legend.FieldTests;
import dev.temples.compiler.read.map.legend.Legend;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.compiler.read.map.legend.RuleIndex;
import dev.temples.compiler.read.map.legend.Traits;
import dev.temples.compiler.read.map.legend.Unmatched;
import dev.temples.model.Gait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each thing of a map the first rule that fits it, and refuses what then plays a part and cannot be read truly. A
 * thing with a fault is ignored, so that the later stages can find theirs in the same run.
 */
final class Matching {
    private final RuleIndex index;
    private final MeaningReader meanings;
    private final Faults faults;
    private final Unmatched unmatched = new Unmatched();
    private final Set<String> levelNames = new HashSet<>();
    private final Meaning ruleless;
    private final Optional<Gait> hero;
    private final EngineCheck engine;
    private final LiftedTiles lifted;

    private Matching(
            List<LegendRule> rules,
            Optional<Gait> hero,
            Meaning ruleless,
            MeaningReader meanings,
            EngineCheck engine,
            Faults faults) {
        this.engine = engine;
        this.index = new RuleIndex(rules);
        this.hero = hero;
        this.ruleless = ruleless;
        this.meanings = meanings;
        this.faults = faults;
        lifted = new LiftedTiles(hero.isPresent() && hero.get().hasBody(), faults);
    }

    static List<MatchedLevel> match(
            EditorMap map,
            Legend legend,
            Optional<Gait> hero,
            MeaningReader meanings,
            EngineCheck engine,
            Faults faults,
            Diagnostics problems) {
        for (LegendRule rule : legend.rules) {
            for (JsonValue field : rule.selectors.where.members) {
                if (!field.key().equals(FieldTests.ANY)) {
                    meanings.knows(field.key(), field);
                }
            }
        }
        Matching matching =
                new Matching(legend.rules, hero, new Meaning(legend.none, Role.IGNORE), meanings, engine, faults);
        List<MatchedLevel> levels = new ArrayList<>();
        for (Level level : map.levels()) {
            levels.add(matching.match(level));
        }
        matching.unmatched.reportTo(problems);
        return levels;
    }

    private MatchedLevel match(Level level) {
        String name = uniqueName(level);
        List<MapObject> objects = new ArrayList<>();
        List<Meaning> meant = new ArrayList<>();
        List<MatchedLevel.Tiles> layers = new ArrayList<>();
        for (TileLayer layer : level.tileLayers()) {
            List<Meaning> palette = match(level, name, layer);
            lifted.lift(layer, palette, objects, meant);
            layers.add(new MatchedLevel.Tiles(layer, palette));
        }
        Set<String> takenById = new HashSet<>();
        for (MapObject object : level.objects()) {
            Traits thing = Traits.of(level, name, object);
            LegendRule rule = index.firstFitting(thing);
            Supplier<String> subject = () -> MatchedLevel.describe(object, level, name);
            Meaning meaning = ruleless;
            if (rule == null) {
                unmatched.add(ThingKind.of(object), thing, () -> 1, object.location(), subject);
            } else {
                meaning = read(thing, object, new Culprit(object.location(), subject, rule, name, object.id()));
                checkShownTile(thing, object, rule, subject);
                if (!rule.selectors.ids.isEmpty() && !takenById.add(rule.index + " " + object.id())) {
                    faults.breaks(
                            Rule.AMBIGUOUS_MAP,
                            "id",
                            object.location(),
                            subject.get() + " has the id of another object, and " + rule.place() + " took both",
                            "Give that rule a \"class\", a \"name\" or a \"layer\" that tells them apart.");
                }
            }
            objects.add(meaning.reshaped(object));
            meant.add(meaning.turnedWith(object));
        }
        return new MatchedLevel(level.with(objects), name, layers, meant);
    }

    private List<Meaning> match(Level level, String name, TileLayer layer) {
        List<Meaning> palette = new ArrayList<>();
        TileCensus census = new TileCensus(layer, name);
        Location location = layer.layer().location();
        for (int i = 0; i < layer.palette().size(); i++) {
            int kind = i;
            TileKind tile = layer.palette().get(kind);
            Traits thing = Traits.of(level, name, layer.layer(), tile);
            LegendRule rule = index.firstFitting(thing);
            Supplier<String> subject = () -> census.describe(kind);
            if (rule == null) {
                unmatched.add(ThingKind.of(layer.layer(), tile), thing, () -> census.count(kind), location, subject);
                palette.add(ruleless);
            } else {
                palette.add(read(thing, null, new Culprit(location, subject, rule, name, "")));
            }
        }
        return palette;
    }

    /** {@code tileset} and {@code value} fit no object, so a wall that is placed as one slips past a rule for its tile. */
    private void checkShownTile(Traits thing, MapObject object, LegendRule taken, Supplier<String> subject) {
        if (object.tile().isEmpty() || !(taken.says(Role.IGNORE) || taken.says(Role.FLOOR))) {
            return;
        }
        LegendRule asTile = index.firstFitting(thing.showing(object.tile().get()));
        if (asTile != null && asTile.says(Role.WALL)) {
            faults.breaks(
                    Rule.AMBIGUOUS_MAP,
                    "tile object",
                    object.location(),
                    subject.get() + " shows a tile that is a wall by " + asTile.place() + ", but \"tileset\" and"
                            + " \"value\" fit no object, so it took " + taken.place(),
                    "Give it a rule above both, as a \"wall\" or to \"ignore\":",
                    ThingKind.of(object).selectors().put("is", "wall") + ",");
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

    private Meaning read(Traits thing, @Nullable MapObject object, Culprit culprit) {
        LegendRule rule = culprit.rule();
        List<String> complaints = new ArrayList<>(0);
        Meaning meaning = meanings.read(rule, thing, complaints);
        TileKind tile = (object == null ? thing.tile() : object.tile()).orElse(null);
        // It has lost its class and its properties, so only a rule for its whole layer can speak for it.
        if (tile != null && tile.isMissing() && (!rule.says(Role.IGNORE) || rule.selectors.layers.isEmpty())) {
            complaints.add(TileKind.MISSING + ", so nothing says what it is; put the tile back or paint over it, or"
                    + " give it a rule with \"layer\" and \"is\": \"ignore\"");
        } else if (meaning.role != Role.IGNORE) {
            engine.check(culprit.location(), thing.tile(), culprit.subject());
            Refusals.of(thing, object == null ? null : meaning.reshaped(object), meaning, hero)
                    .ifPresent(complaints::add);
        }
        for (String complaint : complaints) {
            faults.add(culprit, complaint);
        }
        return complaints.isEmpty() ? meaning : meanings.ignoring(rule);
    }
}
