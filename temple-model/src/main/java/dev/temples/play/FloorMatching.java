package dev.temples.play;

import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Collections;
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

    /** What it is worth to hold loot that no other floor has, and again if that has kept its id or its tile. */
    private static final double SAME_LOOT = 0.2;

    /** Its {@code loot} has, for the contents of each chest, the parts of its {@code content} that place them. */
    private record Floor(String name, String editorId, Set<String> content, Map<String, Set<String>> loot) {
        Floor(String name, String editorId) {
            this(name, editorId, new HashSet<>(), new HashMap<>());
        }
    }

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
        if (old.content.equals(now.content)) {
            return 2 + (old.name.equals(now.name) ? SAME_NAME : 0);
        } else if (!old.editorId.isEmpty() && !now.editorId.isEmpty()) {
            return alike < ALIKE ? 0 : alike;
        }
        double loot = 0;
        for (Map.Entry<String, Set<String>> chest : old.loot.entrySet()) {
            if (now.content.contains(chest.getKey()) && weight.applyAsDouble(chest.getKey()) == 1) {
                loot = Math.max(loot, Collections.disjoint(chest.getValue(), now.content) ? SAME_LOOT : 2 * SAME_LOOT);
            }
        }
        if (old.name.equals(now.name)) {
            return alike + loot + SAME_NAME;
        }
        return alike + loot < ALIKE ? 0 : alike + loot;
    }

    private static Map<String, Floor> floors(Landmarks version, boolean withGround) {
        Map<String, Floor> floors = new LinkedHashMap<>();
        version.levels.forEach((name, level) -> {
            Mark ground = withGround ? version.grounds.get(name) : null;
            Floor floor = new Floor(name, ground == null ? "" : ground.id());
            Collections.addAll(floor.content, level.holds(), (ground == null ? level : ground).holds());
            floors.put(name, floor);
        });
        for (Mark mark : version.marks.values()) {
            Floor floor = floors.computeIfAbsent(mark.cell().floor(), name -> new Floor(name, ""));
            String what = " " + mark.type() + " " + mark.holds();
            List<String> placing = List.of(
                    mark.idInLevel().map(id -> id + what).orElse(mark.id()),
                    mark.cell().row() + "," + mark.cell().col() + what);
            floor.content.add(what);
            floor.content.addAll(placing);
            if (!mark.holds().isEmpty()) {
                floor.loot.computeIfAbsent(what, none -> new HashSet<>()).addAll(placing);
            }
        }
        return floors;
    }
}
