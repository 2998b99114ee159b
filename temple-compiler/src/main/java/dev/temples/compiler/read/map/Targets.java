package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.Selectors;
import dev.temples.compiler.read.map.legend.Traits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Finds the objects that an editor's reference, a name or selectors stand for. */
final class Targets {
    /** An object in its level. */
    record Target(MatchedLevel level, MapObject object) {
        String describe() {
            return MatchedLevel.describe(object, level.level(), level.name());
        }
    }

    /**
     * Why a search found nothing.
     *
     * @param complaint continues a sentence that names the thing that asked; it is made only if it is told
     * @param isMissing whether the target is not there, as against not well named
     */
    record Miss(String kind, Supplier<String> complaint, boolean isMissing) {}

    final LevelNames levelNames;

    /** Each object that a search has given so far, by its key. */
    final Map<String, Target> given = new LinkedHashMap<>();

    private final Editor editor;
    private final List<MatchedLevel> levels;
    private final Path templeFile;
    private final boolean each;
    private final Map<String, Target> byKey = new HashMap<>();
    private final Map<String, List<Target>> byName = new HashMap<>();

    Targets(Editor editor, List<MatchedLevel> levels, Path templeFile, boolean each) {
        this.each = each;
        this.editor = editor;
        this.levels = levels;
        this.templeFile = templeFile;
        levelNames = new LevelNames(levels);
        for (MatchedLevel level : levels) {
            for (MapObject object : level.level().objects()) {
                Target target = new Target(level, object);
                byKey.put(object.key(), target);
                if (!object.name().isEmpty()) {
                    byName.computeIfAbsent(object.name(), none -> new ArrayList<>())
                            .add(target);
                }
            }
        }
    }

    /** The objects that a reference or a name stands for. If there are none, the reason is added to the misses. */
    List<Target> find(MatchedLevel from, String key, FieldValue value, List<Miss> misses) {
        return noted(search(from, key, value, misses));
    }

    private List<Target> noted(List<Target> targets) {
        targets.forEach(target -> given.put(target.object.key(), target));
        return targets;
    }

    private List<Target> search(MatchedLevel from, String key, FieldValue value, List<Miss> misses) {
        String says = "has \"" + key + "\" ";
        if (value instanceof FieldValue.Reference reference) {
            Target target = byKey.get(reference.key());
            if (target == null) {
                misses.add(new Miss(
                        "deleted",
                        () -> says + "pointing at the object " + reference.id()
                                + ", which is not in the map; it may have been deleted, so point it anew in the editor",
                        true));
            }
            return target == null ? List.of() : List.of(target);
        }
        Target placed = value instanceof FieldValue.Text text ? byKey.get(Placing.THING + text.text()) : null;
        if (!(value instanceof FieldValue.Text text) || (editor != Editor.TILED && placed == null)) {
            misses.add(new Miss(
                    "no reference",
                    () -> says + "holding no reference; give the field the type "
                            + (editor == Editor.TILED
                                    ? "object, or make it an object's name"
                                    : "Entity ref, or name an entry of \"things\""),
                    false));
            return List.of();
        }
        String name = text.text();
        List<Target> named = named(from, name);
        if (placed != null && !placed.level.name().equals(from.name())) {
            named.add(placed);
        }
        if (!named.isEmpty()) {
            return named;
        }
        int mark = name.indexOf('#');
        List<MatchedLevel> found = mark <= 0 ? List.of(from) : levelsOf(from, name.substring(0, mark));
        String naming = says + "naming " + Spelling.quote(name) + ", but ";
        if (found.size() != 1) {
            String reason = found.isEmpty()
                    ? "no such file is part of this temple; add it under \"map\""
                    : "several levels have such a file; give its path from this map";
            misses.add(new Miss(reason, () -> naming + reason, found.isEmpty()));
            return List.of();
        }
        String bare = name.substring(mark + 1);
        named = named(found.get(0), bare);
        if (named.isEmpty()) {
            misses.add(new Miss(
                    "no name",
                    () -> naming + "no object of " + found.get(0).name() + " has that name" + hint(found.get(0), bare),
                    true));
        }
        return named;
    }

    /** The same for selectors, or for a place, whose object is made here and is in no level yet. */
    List<Target> find(
            MatchedLevel from, Destination destination, Placing placing, Location location, List<Miss> misses) {
        if (destination instanceof Destination.Unset unset) {
            misses.add(
                    new Miss("nowhere", () -> "leads nowhere: the field for \"" + unset.key() + "\" is unset", true));
            return List.of();
        }
        return destination instanceof Destination.Place place
                ? land(from, place, placing, location, misses)
                : noted(choose(from, (Destination.Choice) destination, misses));
    }

    private List<Target> land(
            MatchedLevel from, Destination.Place place, Placing placing, Location location, List<Miss> misses) {
        List<MatchedLevel> levels =
                place.level().isPresent() ? levelNames.find(place.level().get()) : List.of(from);
        if (levels.size() != 1) {
            misses.add(noLevel(place.level().orElseThrow()));
            return List.of();
        }
        MatchedLevel level = levels.get(0);
        String key = "\1" + level.name() + "\1" + place.x() + "," + place.y();
        Target target = new Target(level, placing.object(key, "the place", "", place, level.level(), location));
        Box box = target.object().box();
        if (placing.isOutside(box.middleX(), box.middleY(), level.level())) {
            misses.add(new Miss(
                    "outside", () -> "leads to " + target.describe() + ", which lies outside that level", true));
            return List.of();
        }

        return List.of(target);
    }

    private List<Target> choose(MatchedLevel from, Destination.Choice choice, List<Miss> misses) {
        Selectors selectors = choice.selectors();
        List<MatchedLevel> searched = new ArrayList<>();
        if (selectors.namesItsLevels()) {
            for (String name : new TreeSet<>(selectors.levels)) {
                searched.addAll(levelNames.find(name));
            }
            if (searched.isEmpty()) {
                misses.add(noLevel(Collections.min(selectors.levels)));
                return List.of();
            }
        } else {
            for (MatchedLevel level : choice.inOwnLevel() ? List.of(from) : levels) {
                if (selectors.fitsLevel(level.name())) {
                    searched.add(level);
                }
            }
        }
        List<Target> found = new ArrayList<>();
        for (MatchedLevel level : searched) {
            for (MapObject object : level.level().objects()) {
                // A tile with a size is an object too, and has no key.
                if ((selectors.names.isEmpty() || selectors.names.contains(object.name()))
                        && !object.key().isEmpty()
                        && selectors.fitInAnyLevel(Traits.of(level.level(), level.name(), object))) {
                    found.add(new Target(level, object));
                }
            }
        }
        if (found.isEmpty()) {
            misses.add(new Miss("no fit", () -> "leads to " + choice.text() + ", which fits no object", true));
        }
        return found;
    }

    private Miss noLevel(String name) {
        return new Miss(
                "no level",
                () -> "leads to the level " + Spelling.quote(name) + ", but "
                        + (each
                                ? "under \"each\" a temple has only its own level; make such an exit a \"goal\", or delete \"each\""
                                : levelNames.complaint(name)),
                levelNames.find(name).isEmpty());
    }

    private List<Target> named(MatchedLevel level, String name) {
        List<Target> named = new ArrayList<>();
        for (Target target : byName.getOrDefault(name, List.of())) {
            if (target.level.name().equals(level.name())) {
                named.add(target);
            }
        }
        return named;
    }

    private String hint(MatchedLevel level, String name) {
        for (Target other : byName.getOrDefault(name, List.of())) {
            if (!other.level.name().equals(level.name())) {
                return "; for the one in another map, write "
                        + Spelling.quote(PathText.name(file(other.level)) + "#" + name);
            }
        }
        Set<String> names = new TreeSet<>();
        for (MapObject object : level.level().objects()) {
            names.add(object.name());
        }
        names.remove("");
        return Spelling.suggestion(name, names);
    }

    /** The levels at a path that leads from the same map's folder, or else from the temple file's, or is a bare name. */
    private List<MatchedLevel> levelsOf(MatchedLevel from, String written) {
        String path = written.replace('\\', '/');
        List<MatchedLevel> namesakes = new ArrayList<>();
        String name = path.substring(path.lastIndexOf('/') + 1);
        for (MatchedLevel level : levelNames.withPlainName(name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
            if (PathText.name(file(level)).equals(name)) {
                namesakes.add(level);
            }
        }
        for (Path base : List.of(file(from), templeFile)) {
            String wanted = normal(PathText.of(base) + "/../" + path);
            for (MatchedLevel level : namesakes) {
                if (normal(PathText.of(file(level))).equals(wanted)) {
                    return List.of(level);
                }
            }
        }
        return name.equals(path) ? namesakes : List.of();
    }

    /** Works on text, since a designer's text need not be a path that this system can hold. */
    private static String normal(String path) {
        List<String> names = new ArrayList<>();
        for (String name : path.split("/", -1)) {
            int last = names.size() - 1;
            if (name.equals("..") && last >= 0 && !names.get(last).equals("..")) {
                names.remove(last);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }

    private static Path file(MatchedLevel level) {
        return level.level().location().file();
    }
}
