package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.Destination.Place;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.compiler.read.map.legend.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes objects of the places that a legend gives: those of its {@code things}, and those where the hero lands. */
final class Placing {
    /** Those of one temple. */
    final List<MatchedLevel> levels;

    private final Layer layer;
    private final boolean yUp;
    private final LegendRule none;
    private final Map<List<Object>, Match> landings = new HashMap<>();
    private @Nullable LevelNames names;

    Placing(List<MatchedLevel> levels, boolean yUp, LegendRule none) {
        Layer model = MatchedLevel.modelLayer(levels);
        layer = Layer.plain(Location.startOf(model.location().file()), model.tileWidth(), model.tileHeight());
        this.levels = levels;
        this.yUp = yUp;
        this.none = none;
    }

    /**
     * Gives each entry of {@code things} to its level.
     *
     * @param each whether one that names no level goes into all
     */
    static void distribute(List<LegendRule> things, List<MatchedLevel> levels, boolean each, MeaningReader meanings) {
        if (things.isEmpty()) {
            return;
        }
        LevelNames names = new LevelNames(levels);
        for (LegendRule thing : things) {
            JsonValue level = thing.json.peek("at").peek("level");
            String name = level.data() instanceof String text ? text : "";
            List<MatchedLevel> found = level.isPresent() ? names.find(name) : levels;
            if (found.size() == 1 || (each && !level.isPresent())) {
                found.forEach(one -> one.things.add(thing));
                continue;
            }
            meanings.ignoring(thing);
            level.error(
                    level.isPresent()
                            ? "\"at\" names the level " + Spelling.quote(name) + ", but " + names.complaint(name)
                            : "the temple has several levels, so \"at\" needs \"level\", as in "
                                    + Spelling.quote(levels.get(0).name));
        }
    }

    LevelNames names() {
        names = names == null ? new LevelNames(levels) : names;
        return names;
    }

    /** Gives each level its entries of {@code things} as objects. */
    void addThings(MeaningReader meanings, Faults faults) {
        Map<String, LegendRule> byName = new HashMap<>();
        for (MatchedLevel level : levels) {
            for (LegendRule rule : level.things) {
                String name = rule.json.peek("name").data() instanceof String text ? text : "";
                List<String> complaints = new ArrayList<>();
                LegendRule namesake = name.isEmpty() ? null : byName.putIfAbsent(name, rule);
                if (namesake != null) {
                    complaints.add("has the name of " + namesake.place() + "; a name is an id, so give each its own");
                }
                addThing(level, rule, name, meanings, complaints);
                for (String complaint : complaints) {
                    faults.add(
                            new Culprit(rule.json.location(), () -> name.isEmpty() ? "the start" : name, rule, "", ""),
                            complaint);
                }
            }
        }
    }

    private void addThing(
            MatchedLevel level, LegendRule rule, String name, MeaningReader meanings, List<String> complaints) {
        MapObject unplaced = MapObject.upright("", "", name, layer, layer.cell(), rule.json.location());
        Meaning meaning = meanings.read(rule, new Traits(level.level, level.name, unplaced, false), complaints);
        if (meaning.at.isPresent()) {
            Box box = box(meaning.at.get(), level.level);
            if (box.gapTo(level.level.bounds(), layer.tileWidth(), layer.tileHeight()) > 1) {
                complaints.add("lies outside " + level.name + "; \"at\" counts in tiles, not in pixels");
                meaning = meanings.ignoring(rule);
            }
            String key = Match.THING + (name.isEmpty() ? "\0" + rule.index : name);
            level.add(meaning.reshaped(MapObject.upright(key, "", name, layer, box, unplaced.location())), meaning);
        }
    }

    /** The ignored object at a place. All that lead there share it. */
    Match landing(MatchedLevel level, Place place, Location location) throws MissedTarget {
        Box box = box(place, level.level);
        Match landing = new Match(
                level, MapObject.upright("", "the place", "", layer, box, location), new Meaning(none, Role.IGNORE));
        if (isOutside(box.middleX(), box.middleY(), level.level)) {
            throw new MissedTarget(
                    "outside", true, () -> "leads to " + landing.describe() + ", which lies outside that level");
        }
        Match known = landings.putIfAbsent(List.of(level, place.x(), place.y()), landing);
        if (known == null) {
            level.objects.add(landing);
        }
        return known == null ? landing : known;
    }

    private Box box(Place place, EditorLevel level) {
        double height = place.height() * layer.tileHeight();
        double y = place.y() * layer.tileHeight();
        Box bounds = level.bounds();
        double top = yUp ? bounds.y() + bounds.height() - y - height : y;
        return new Box(place.x() * layer.tileWidth(), top, place.width() * layer.tileWidth(), height);
    }

    /** Whether a point of a level lies neither in it nor in another that could touch it. */
    private boolean isOutside(double x, double y, EditorLevel level) {
        boolean isInside = holds(level, x, y);
        EditorLevel.Placement own = level.placement().orElse(null);
        for (int i = 0; !isInside && own != null && i < levels.size(); i++) {
            EditorLevel other = levels.get(i).level;
            EditorLevel.Placement at = other.placement().orElse(null);
            isInside = at != null
                    && at.world() == own.world()
                    && at.depth() == own.depth()
                    && holds(other, x + own.x() - at.x(), y + own.y() - at.y());
        }
        return !isInside;
    }

    private static boolean holds(EditorLevel level, double x, double y) {
        Box bounds = level.bounds();
        return x >= bounds.x()
                && y >= bounds.y()
                && x < bounds.x() + bounds.width()
                && y < bounds.y() + bounds.height();
    }
}
