package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.Faults.Culprit;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.Layer;
import dev.temples.compiler.read.map.editor.value.Level;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.Destination.Place;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes objects of the places that a legend gives: those of its {@code things}, and those where its warps land. */
final class Placing {
    /** Starts the key of an entry of {@code things}. No editor's key does. */
    static final String THING = "\0";

    private final List<MatchedLevel> levels;
    private final Layer layer;
    private final boolean yUp;

    Placing(List<MatchedLevel> levels, boolean yUp) {
        Layer model = MatchedLevel.modelLayer(levels);
        this.layer = Layer.plain(Location.startOf(model.location().file()), model.tileWidth(), model.tileHeight());
        this.yUp = yUp;
        this.levels = levels;
    }

    MapObject object(String key, String className, String name, Place place, Level level, Location location) {
        double width = place.width() * layer.tileWidth();
        double height = place.height() * layer.tileHeight();
        double y = place.y() * layer.tileHeight();
        Box hull = hull(level);
        Box box =
                new Box(place.x() * layer.tileWidth(), yUp ? hull.y() + hull.height() - y - height : y, width, height);
        return MapObject.upright(key, className, name, layer, box, Optional.empty(), location);
    }

    /** Whether a point of a level lies neither in it nor in another that could touch it. */
    boolean isOutside(double x, double y, Level level) {
        Level.Placement own = level.placement().orElse(null);
        if (holds(level, x, y)) {
            return false;
        }
        for (int i = 0; own != null && i < levels.size(); i++) {
            Level other = levels.get(i).level();
            Level.Placement at = other.placement().orElse(null);
            if (at != null
                    && at.world() == own.world()
                    && at.depth() == own.depth()
                    && holds(other, x + own.x() - at.x(), y + own.y() - at.y())) {
                return false;
            }
        }
        return true;
    }

    private static boolean holds(Level level, double x, double y) {
        Box hull = hull(level);
        return x >= hull.x() && y >= hull.y() && x < hull.x() + hull.width() && y < hull.y() + hull.height();
    }

    /**
     * The entries of {@code things} by the names of their levels.
     *
     * @param each whether one that names no level goes into all
     */
    static Map<String, List<LegendRule>> byLevel(
            List<LegendRule> things, List<MatchedLevel> levels, boolean each, MeaningReader meanings) {
        LevelNames names = new LevelNames(levels);
        Map<String, List<LegendRule>> byLevel = new HashMap<>();
        for (LegendRule thing : things) {
            JsonValue level = thing.json.peek("at").peek("level");
            String name = level.data() instanceof String text ? text : "";
            List<MatchedLevel> found = level.isPresent() ? names.find(name) : levels;
            if (found.size() == 1 || (each && !level.isPresent())) {
                for (MatchedLevel one : found) {
                    byLevel.computeIfAbsent(one.name(), none -> new ArrayList<>())
                            .add(thing);
                }
                continue;
            }
            meanings.ignoring(thing);
            level.error(
                    level.isPresent()
                            ? "\"at\" names the level " + Spelling.quote(name) + ", but " + names.complaint(name)
                            : "the temple has several levels, so \"at\" needs \"level\", as in "
                                    + Spelling.quote(levels.get(0).name()));
        }
        return byLevel;
    }

    /** The levels of one temple, with their entries of {@code things} as objects. */
    List<MatchedLevel> withThings(Map<String, List<LegendRule>> things, MeaningReader meanings, Faults faults) {
        Map<String, LegendRule> byName = new HashMap<>();
        List<MatchedLevel> all = new ArrayList<>();
        for (MatchedLevel level : levels) {
            List<MapObject> objects = new ArrayList<>();
            List<Meaning> meant = new ArrayList<>();
            for (LegendRule rule : things.getOrDefault(level.name(), List.of())) {
                String name = rule.json.peek("name").data() instanceof String text ? text : "";
                Location location = rule.json.location();
                Traits thing = new Traits(
                        level.level(),
                        level.name(),
                        layer,
                        name,
                        "",
                        name,
                        Optional.empty(),
                        false,
                        Map.of(),
                        Flip.NONE);
                List<String> complaints = new ArrayList<>();
                LegendRule namesake = name.isEmpty() ? null : byName.putIfAbsent(name, rule);
                if (namesake != null) {
                    complaints.add("has the name of " + namesake.place() + "; a name is an id, so give each its own");
                }
                Meaning meaning = meanings.read(rule, thing, complaints);
                if (meaning.at.isPresent()) {
                    String key = THING + (name.isEmpty() ? "\0" + rule.index : name);
                    MapObject object = object(key, "", name, meaning.at.get(), level.level(), location);
                    if (object.box().gapTo(hull(level.level()), layer.tileWidth(), layer.tileHeight()) > 1) {
                        complaints.add("lies outside " + level.name() + "; \"at\" counts in tiles, not in pixels");
                        meaning = meanings.ignoring(rule);
                    }
                    objects.add(meaning.reshaped(object));
                    meant.add(meaning);
                }
                for (String complaint : complaints) {
                    faults.add(
                            new Culprit(location, () -> name.isEmpty() ? "the start" : name, rule, "", ""), complaint);
                }
            }
            all.add(objects.isEmpty() ? level : level.plus(objects, meant));
        }
        return all;
    }

    /** The level's own box, or the smallest around the chunks of an infinite map. */
    private static Box hull(Level level) {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
        for (Box box : level.extent()) {
            left = Math.min(left, box.x());
            top = Math.min(top, box.y());
            right = Math.max(right, box.x() + box.width());
            bottom = Math.max(bottom, box.y() + box.height());
        }
        return new Box(left, top, right - left, bottom - top);
    }
}
