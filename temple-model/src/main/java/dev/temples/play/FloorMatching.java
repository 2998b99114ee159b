package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says which floor or level each earlier one has become: by its editor's id, else its content, else its name. */
final class FloorMatching {
    /** The share of their content that floors of two names must have in common. */
    private static final double ALIKE = 0.4;
    /** What keeping its name is worth, as such a share. */
    private static final double SAME_NAME = 0.1;
    /** What it is worth to hold loot that the temple has only once. */
    private static final double SAME_LOOT = 0.3;

    /** Its {@code ground} is a level's size and the hash of its floor. */
    private record Floor(String name, String editorId, List<String> ground, List<Mark> marks) {
        boolean hasOtherId(Floor other) {
            return !editorId.isEmpty() && !other.editorId.isEmpty() && !editorId.equals(other.editorId);
        }
    }

    private record Content(Floor floor, Set<String> parts) {}

    private record Pair(String old, String now, double score) {}

    private final Map<String, Integer> floorsWith = new HashMap<>();
    private final Map<Mark, Mark> rareLoot;

    private FloorMatching(Landmarks before, Landmarks after) {
        rareLoot = new Pairs(before.marks.values(), after.marks.values()).byKey(Mark::holds, Mark::holds);
    }

    static Map<String, String> of(Landmarks before, Landmarks after) {
        Map<String, Floor> olds = floors(before, true);
        Map<String, Floor> news = floors(after, !before.grounds.isEmpty());
        Map<String, String> names = new LinkedHashMap<>();
        for (Floor old : List.copyOf(olds.values())) {
            if (news.remove(old.name, old)) {
                olds.remove(old.name);
                names.put(old.name, old.name);
            }
        }
        // Most patches change one floor, which then has no rival for its name.
        if (olds.size() == 1 && olds.keySet().equals(news.keySet())) {
            Floor old = olds.values().iterator().next();
            if (!old.hasOtherId(news.values().iterator().next())) {
                names.put(old.name, old.name);
                return names;
            }
        }
        for (Pair pair : new FloorMatching(before, after).bestFirst(olds.values(), news.values())) {
            if (pair.score > 0 && !names.containsKey(pair.old) && news.remove(pair.now) != null) {
                names.put(pair.old, pair.now);
            }
        }
        return names;
    }

    private List<Pair> bestFirst(Collection<Floor> olds, Collection<Floor> news) {
        List<Content> before = contents(olds);
        List<Content> after = contents(news);
        List<Pair> pairs = new ArrayList<>();
        before.forEach(old ->
                after.forEach(now -> pairs.add(new Pair(old.floor.name, now.floor.name, score(old, now)))));
        pairs.sort(Comparator.comparingDouble(pair -> -pair.score));
        return pairs;
    }

    /** Each landmark counts by itself, with its id, with its cell, and as it lies from the last, which outlasts a resize. */
    private List<Content> contents(Collection<Floor> floors) {
        List<Content> contents = new ArrayList<>();
        for (Floor floor : floors) {
            Set<String> parts = new HashSet<>(floor.ground);
            floor.marks.sort(Mark.BY_CELL);
            for (int i = 0; i < floor.marks.size(); i++) {
                Mark mark = floor.marks.get(i);
                Mark last = floor.marks.get(Math.max(0, i - 1));
                Position cell = mark.cell();
                String offset = (cell.row() - last.cell().row()) + ","
                        + (cell.col() - last.cell().col());
                parts.add(mark.what());
                parts.add(mark.idInLevel().map(id -> id + mark.what()).orElse(mark.id()));
                parts.add(cell.row() + "," + cell.col() + mark.what());
                parts.add(offset + mark.what() + last.what());
            }
            parts.forEach(part -> floorsWith.merge(part, 1, Integer::sum));
            contents.add(new Content(floor, parts));
        }
        return contents;
    }

    private double score(Content old, Content now) {
        double name = old.floor.name.equals(now.floor.name) ? SAME_NAME : 0;
        if (!old.floor.editorId.isEmpty() && old.floor.editorId.equals(now.floor.editorId)) {
            return Double.MAX_VALUE;
        } else if (old.parts.equals(now.parts)) {
            return 2 + name;
        }
        double alike = 2 * weight(old.parts, now.parts) / (weight(old.parts, old.parts) + weight(now.parts, now.parts));
        if (old.floor.hasOtherId(now.floor)) {
            return alike < ALIKE ? 0 : alike;
        }
        if (old.floor.marks.stream()
                .map(rareLoot::get)
                .anyMatch(it -> it != null && it.floor().equals(now.floor.name))) {
            alike += SAME_LOOT;
        }
        return name == 0 && alike < ALIKE ? 0 : alike + name;
    }

    /** Of the parts that both have. What many floors have, such as their stairs, says little of which is which. */
    private double weight(Set<String> parts, Set<String> others) {
        return parts.stream()
                .filter(others::contains)
                .mapToDouble(part -> 1.0 / Math.max(2, floorsWith.getOrDefault(part, 0)))
                .sum();
    }

    private static Map<String, Floor> floors(Landmarks version, boolean withGround) {
        Map<String, Floor> floors = new LinkedHashMap<>();
        version.levels.forEach((name, level) -> {
            Mark ground = withGround ? version.grounds.get(name) : null;
            List<String> hashes = List.of(level.holds(), (ground == null ? level : ground).holds());
            floors.put(name, new Floor(name, ground == null ? "" : ground.id(), hashes, new ArrayList<>()));
        });
        for (Mark mark : version.marks.values()) {
            floors.computeIfAbsent(mark.floor(), name -> new Floor(name, "", List.of(), new ArrayList<>()))
                    .marks
                    .add(mark);
        }
        return floors;
    }
}
