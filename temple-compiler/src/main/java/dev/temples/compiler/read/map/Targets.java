package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.Selectors;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the objects that an editor's reference, a name, selectors or a place stand for. */
final class Targets {
    /** Each object of the map that a search has given so far. */
    final Set<Match> given = new LinkedHashSet<>();

    private final Editor editor;
    private final Placing placing;
    private final Path templeFile;
    private final boolean each;
    private final Map<String, Match> byKey = new HashMap<>();
    private final ListsByKey<String, Match> byName = new ListsByKey<>();

    Targets(Editor editor, Placing placing, Path templeFile, boolean each) {
        this.editor = editor;
        this.placing = placing;
        this.templeFile = templeFile;
        this.each = each;
        for (MatchedLevel level : placing.levels) {
            for (Match match : level.objects) {
                byKey.put(match.object.key(), match);
                byName.add(match.object.name(), match);
            }
        }
        byName.keys().remove("");
    }

    /**
     * At least one object.
     *
     * @param key the one that holds the destination in the legend
     * @param location that of what asks
     */
    List<Match> find(MatchedLevel from, String key, Destination destination, Location location) throws MissedTarget {
        if (destination instanceof Destination.Unset unset) {
            throw new MissedTarget(
                    "nowhere", true, () -> "leads nowhere: the field for \"" + unset.key() + "\" is unset");
        } else if (destination instanceof Destination.Place place) {
            List<MatchedLevel> levels = place.level().isPresent()
                    ? placing.names().find(place.level().get())
                    : List.of(from);
            if (levels.size() != 1) {
                throw noLevel(place.level().orElseThrow());
            }
            return List.of(placing.landing(levels.get(0), place, location));
        }
        List<Match> found = destination instanceof Destination.Named named
                ? search(from, "has \"" + key + "\" ", named.value())
                : choose(from, (Destination.Choice) destination);
        given.addAll(found);
        return found;
    }

    private List<Match> search(MatchedLevel from, String says, Object value) throws MissedTarget {
        if (value instanceof FieldValues.Reference reference) {
            Match target = byKey.get(reference.key());
            if (target == null) {
                throw new MissedTarget(
                        "deleted",
                        true,
                        () -> says + "pointing at the object " + reference.id()
                                + ", which is not in the map; it may have been deleted, so point it anew in the editor");
            }
            return List.of(target);
        }
        Match placed = value instanceof String text ? byKey.get(Match.THING + text) : null;
        if (!(value instanceof String text) || (editor != Editor.TILED && placed == null)) {
            String type = editor == Editor.TILED
                    ? "object, or make it an object's name"
                    : "Entity ref, or name an entry of \"things\"";
            throw new MissedTarget(
                    "no reference", false, () -> says + "holding no reference; give the field the type " + type);
        }
        List<Match> named = named(from, text);
        if (placed != null && placed.level != from) {
            named.add(placed);
        }
        return named.isEmpty() ? inOtherFile(from, says + "naming " + Spelling.quote(text) + ", but ", text) : named;
    }

    /** Those with a name such as {@code cellar.tmx#stairs}. */
    private List<Match> inOtherFile(MatchedLevel from, String says, String name) throws MissedTarget {
        int mark = name.indexOf('#');
        List<MatchedLevel> found =
                mark <= 0 ? List.of(from) : placing.names().atPath(name.substring(0, mark), from, templeFile);
        if (found.size() != 1) {
            String reason = found.isEmpty()
                    ? "no such file is part of this temple; add it under \"map\""
                    : "several levels have such a file; give its path from this map";
            throw new MissedTarget(reason, found.isEmpty(), () -> says + reason);
        }
        MatchedLevel level = found.get(0);
        String bare = name.substring(mark + 1);
        List<Match> named = named(level, bare);
        if (named.isEmpty()) {
            throw new MissedTarget(
                    "no name", true, () -> says + "no object of " + level.name + " has that name" + hint(level, bare));
        }
        return named;
    }

    private List<Match> choose(MatchedLevel from, Destination.Choice choice) throws MissedTarget {
        Selectors selectors = choice.selectors();
        List<MatchedLevel> searched = new ArrayList<>();
        if (selectors.namesItsLevels()) {
            for (String name : new TreeSet<>(selectors.levels)) {
                searched.addAll(placing.names().find(name));
            }
            if (searched.isEmpty()) {
                throw noLevel(Collections.min(selectors.levels));
            }
        } else {
            searched.addAll(choice.inOwnLevel() ? List.of(from) : placing.levels);
            searched.removeIf(level -> !selectors.fitsLevel(level.name));
        }
        List<Match> found = new ArrayList<>();
        for (MatchedLevel level : searched) {
            for (Match match : level.objects) {
                if (!match.object.key().isEmpty() && selectors.fitInAnyLevel(match.traits())) {
                    found.add(match);
                }
            }
        }
        if (found.isEmpty()) {
            throw new MissedTarget("no fit", true, () -> "leads to " + choice.text() + ", which fits no object");
        }
        return found;
    }

    private MissedTarget noLevel(String name) {
        String alone =
                "under \"each\" a temple has only its own level; make such an exit a \"goal\", or delete \"each\"";
        LevelNames names = placing.names();
        return new MissedTarget(
                "no level",
                names.find(name).isEmpty(),
                () -> "leads to the level " + Spelling.quote(name) + ", but " + (each ? alone : names.complaint(name)));
    }

    private List<Match> named(MatchedLevel level, String name) {
        List<Match> named = new ArrayList<>();
        for (Match match : byName.get(name)) {
            if (match.level == level) {
                named.add(match);
            }
        }
        return named;
    }

    /** For a name that no object of the level has. */
    private String hint(MatchedLevel level, String name) {
        if (!byName.get(name).isEmpty()) {
            Path file = byName.get(name).get(0).level.location().file();
            return "; for the one in another map, write " + Spelling.quote(PathText.name(file) + "#" + name);
        }
        Set<String> names = new TreeSet<>();
        level.objects.forEach(match -> names.add(match.object.name()));
        names.remove("");
        return Spelling.suggestion(name, names);
    }
}
