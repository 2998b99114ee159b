package dev.temples.play;

import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Says which floor or level each earlier one has become: by its editor's id, else its content, else its name. */
final class FloorMatching {
    /** The share of their content that floors of two names must have in common. */
    private static final double ALIKE = 0.4;
    /** What keeping its name is worth, as such a share. */
    private static final double SAME_NAME = 0.1;

    private record Floor(String name, String editorId, Set<String> content) {}

    private record Pair(String old, String now, double score) {}

    private FloorMatching() {}

    static Map<String, String> of(Landmarks before, Landmarks after) {
        Map<String, Floor> olds = floors(before, true);
        Map<String, Floor> news = floors(after, !before.grounds.isEmpty());
        // What many floors have, such as their stairs, says little of which is which.
        Map<String, Integer> floorsWith = occurrences(olds);
        occurrences(news).forEach((part, count) -> floorsWith.merge(part, count, Math::max));
        ToDoubleFunction<String> weight = part -> 1.0 / floorsWith.getOrDefault(part, 1);
        Map<String, String> names = new LinkedHashMap<>();
        // Most floors are as they were, and need not be compared with every other.
        olds.values().removeIf(old -> news.remove(old.name, old) && names.put(old.name, old.name) == null);
        List<Pair> pairs = new ArrayList<>();
        for (Floor old : olds.values()) {
            for (Floor now : news.values()) {
                double score = score(old, now, weight);
                if (score > 0) {
                    pairs.add(new Pair(old.name, now.name, score));
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(pair -> -pair.score));
        for (Pair pair : pairs) {
            if (!names.containsKey(pair.old) && news.remove(pair.now) != null) {
                names.put(pair.old, pair.now);
            }
        }
        return names;
    }

    private static Map<String, Integer> occurrences(Map<String, Floor> floors) {
        Map<String, Integer> counts = new HashMap<>();
        floors.values().forEach(floor -> floor.content.forEach(part -> counts.merge(part, 1, Integer::sum)));
        return counts;
    }

    private static double score(Floor old, Floor now, ToDoubleFunction<String> weight) {
        if (!old.editorId.isEmpty() && old.editorId.equals(now.editorId)) {
            return Double.MAX_VALUE;
        }
        double common = 0;
        double all = 0;
        for (String part : old.content) {
            common += now.content.contains(part) ? weight.applyAsDouble(part) : 0;
            all += weight.applyAsDouble(part);
        }
        for (String part : now.content) {
            all += weight.applyAsDouble(part);
        }
        double alike = 2 * common / all;
        boolean named = old.name.equals(now.name) && (old.editorId.isEmpty() || now.editorId.isEmpty());
        return named ? alike + SAME_NAME : alike < ALIKE ? 0 : alike;
    }

    private static Map<String, Floor> floors(Landmarks version, boolean withGround) {
        Map<String, Floor> floors = new LinkedHashMap<>();
        version.levels.forEach((name, level) -> {
            Mark ground = withGround ? version.grounds.get(name) : null;
            Set<String> content = new HashSet<>(List.of(level.holds(), (ground == null ? level : ground).holds()));
            floors.put(name, new Floor(name, ground == null ? "" : ground.id(), content));
        });
        for (Mark mark : version.marks.values()) {
            Floor floor = floors.computeIfAbsent(mark.cell().floor(), name -> new Floor(name, "", new HashSet<>()));
            String what = " " + mark.type() + " " + mark.holds();
            floor.content.add(what);
            floor.content.add(mark.idInLevel().map(id -> id + what).orElse(mark.id()));
            floor.content.add(mark.cell().row() + "," + mark.cell().col() + what);
        }
        return floors;
    }
}
