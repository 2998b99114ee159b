package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.read.map.editor.ThingKind;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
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

/**
 * Gives each thing of a map the first rule that fits it, and refuses what then plays a part and cannot be read truly. A
 * thing with a fault is ignored, so that the later stages can find theirs in the same run.
 */
final class RuleMatching {
    private final RuleIndex index;
    private final MeaningReader meanings;
    private final Faults faults;
    private final Unmatched unmatched = new Unmatched();
    private final Set<String> levelNames = new HashSet<>();
    private final Meaning ruleless;
    private final Optional<Gait> hero;
    private final EngineCheck engine;
    private final LiftedTiles lifted;

    RuleMatching(Legend legend, Optional<Gait> hero, MeaningReader meanings, EngineCheck engine, Faults faults) {
        this.hero = hero;
        this.meanings = meanings;
        this.engine = engine;
        this.faults = faults;
        index = new RuleIndex(legend.rules);
        ruleless = new Meaning(legend.none, Role.IGNORE);
        lifted = new LiftedTiles(hero.isPresent() && hero.get().hasBody(), faults);
    }

    List<MatchedLevel> match(EditorMap map, Diagnostics problems) {
        List<MatchedLevel> levels = new ArrayList<>();
        for (EditorLevel level : map.levels()) {
            levels.add(match(level));
        }
        unmatched.reportTo(problems);
        return levels;
    }

    private MatchedLevel match(EditorLevel level) {
        MatchedLevel matched = new MatchedLevel(level, uniqueName(level));
        for (TileLayer tiles : level.tileLayers()) {
            MatchedLayer layer = new MatchedLayer(matched, tiles, ruleless);
            for (TileMatch tile : layer.palette) {
                giveRule(tile);
            }
            lifted.lift(matched, layer);
            matched.layers.add(layer);
        }
        Set<String> takenById = new HashSet<>();
        for (MapObject object : level.objects()) {
            Match match = matched.add(object, ruleless);
            giveRule(match);
            checkShownTile(match);
            LegendRule rule = match.meaning.rule;
            if (!rule.selectors.ids.isEmpty() && !takenById.add(rule.index + " " + object.id())) {
                faults.ambiguous(
                        "id",
                        object.location(),
                        match.describe() + " has the id of another object, and " + rule.place() + " took both",
                        "Give that rule a \"class\", a \"name\" or a \"layer\" that tells them apart.");
            }
            match.object = match.meaning.reshaped(object);
            match.meaning = match.meaning.turnedWith(object);
        }
        return matched;
    }

    /** {@code tileset} and {@code value} fit no object, so a wall that is placed as one slips past a rule for its tile. */
    private void checkShownTile(Match match) {
        MapObject object = match.object;
        LegendRule taken = match.meaning.rule;
        if (object.tile().isEmpty() || !(taken.says(Role.IGNORE) || taken.says(Role.FLOOR))) {
            return;
        }
        LegendRule asTile = index.firstFitting(new Traits(match.level.level, match.level.name, object, true));
        if (asTile != null && asTile.says(Role.WALL)) {
            faults.ambiguous(
                    "tile object",
                    object.location(),
                    match.describe() + " shows a tile that is a wall by " + asTile.place() + ", but \"tileset\" and"
                            + " \"value\" fit no object, so it took " + taken.place(),
                    "Give it a rule above both, as a \"wall\" or to \"ignore\":",
                    ThingKind.of(object).selectors().put("is", "wall") + ",");
        }
    }

    private String uniqueName(EditorLevel level) {
        String plain = level.name().isBlank() ? "level" : level.name().strip();
        String name = plain;
        for (int copy = 2; !levelNames.add(name); copy++) {
            name = plain + " (" + copy + ")";
        }
        return name;
    }

    private void giveRule(Match match) {
        Traits thing = match.traits();
        LegendRule rule = index.firstFitting(thing);
        if (rule == null) {
            unmatched.add(thing, match.count(), match::describe);
            return;
        }
        List<String> complaints = new ArrayList<>(0);
        match.meaning = meanings.read(rule, thing, complaints);
        TileKind tile = match.object.tile().orElse(null);
        // It has lost its class and its properties, so only a rule for its whole layer can speak for it.
        if (tile != null && tile.isMissing() && (!rule.says(Role.IGNORE) || rule.selectors.layers.isEmpty())) {
            complaints.add(TileKind.MISSING + ", so nothing says what it is; put the tile back or paint over it, or"
                    + " give it a rule with \"layer\" and \"is\": \"ignore\"");
        } else if (match.meaning.role != Role.IGNORE) {
            engine.check(match);
            ShapeRefusals.of(match, hero).ifPresent(complaints::add);
        }
        for (String complaint : complaints) {
            faults.add(match.culprit(), complaint);
            match.meaning = meanings.ignoring(rule);
        }
    }
}
