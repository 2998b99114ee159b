package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.Landmarks.FloorPlan;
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

    /** The offsets are those of its parts that outlast both a resize and new ids. */
    private record Content(FloorPlan floor, Set<String> parts, Set<String> offsets) {}

    private record Pair(FloorPlan old, FloorPlan now, double score) {}

    private final Map<String, Integer> floorsWith = new HashMap<>();
    private final Map<Mark, Mark> rareLoot;
    /** Whether the save has them to compare. */
    private final boolean hasGrounds;

    private FloorMatching(Landmarks before, Landmarks after) {
        hasGrounds = before.floors.values().stream().anyMatch(floor -> !floor.ground.isEmpty());
        rareLoot = new Pairs(before.marks.values(), after.marks.values()).byKey(Mark::holds, Mark::holds);
    }

    static Map<FloorPlan, FloorPlan> of(Landmarks before, Landmarks after) {
        List<FloorPlan> olds = new ArrayList<>();
        Map<String, FloorPlan> news = new LinkedHashMap<>(after.floors);
        Map<FloorPlan, FloorPlan> heirs = new LinkedHashMap<>();
        for (FloorPlan old : before.floors.values()) {
            FloorPlan now = news.get(old.name);
            if (now != null
                    && !haveOtherIds(old, now)
                    && old.ground.equals(now.ground)
                    && old.marks.equals(now.marks)) {
                heirs.put(old, now);
                news.remove(now.name);
            } else {
                olds.add(old);
            }
        }
        // Most patches change one floor, which then has no rival for its name.
        FloorPlan namesake = olds.size() == 1 && news.size() == 1 ? news.get(olds.get(0).name) : null;
        if (namesake != null && !haveOtherIds(olds.get(0), namesake)) {
            heirs.put(olds.get(0), namesake);
            return heirs;
        }
        for (Pair pair : new FloorMatching(before, after).bestFirst(olds, news.values())) {
            if (pair.score > 0 && !heirs.containsKey(pair.old) && news.remove(pair.now.name) != null) {
                heirs.put(pair.old, pair.now);
            }
        }
        return heirs;
    }

    private static boolean haveOtherIds(FloorPlan old, FloorPlan now) {
        return !old.editorId.isEmpty() && !now.editorId.isEmpty() && !old.editorId.equals(now.editorId);
    }

    private List<Pair> bestFirst(Collection<FloorPlan> olds, Collection<FloorPlan> news) {
        List<Content> before = contents(olds);
        List<Content> after = contents(news);
        List<Pair> pairs = new ArrayList<>();
        before.forEach(old -> after.forEach(now -> pairs.add(new Pair(old.floor, now.floor, score(old, now)))));
        pairs.sort(Comparator.comparingDouble(pair -> -pair.score));
        return pairs;
    }

    /** Each landmark counts by itself, with its id, with its cell, and as it lies from the last. */
    private List<Content> contents(Collection<FloorPlan> floors) {
        List<Content> contents = new ArrayList<>();
        for (FloorPlan floor : floors) {
            Set<String> parts = new HashSet<>(List.of(floor.size, hasGrounds ? floor.ground : floor.size));
            Set<String> offsets = new HashSet<>();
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
                // The first has no other to lie from, and would make small levels alike.
                (i == 0 ? parts : offsets).add(offset + mark.what() + last.what());
            }
            parts.addAll(offsets);
            parts.forEach(part -> floorsWith.merge(part, 1, Integer::sum));
            contents.add(new Content(floor, parts, offsets));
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
        double alike = share(old.parts, now.parts);
        alike = Math.max(alike, (alike + share(old.offsets, now.offsets)) / 2);
        if (haveOtherIds(old.floor, now.floor)) {
            return alike < ALIKE ? 0 : alike;
        }
        if (old.floor.marks.stream()
                .map(rareLoot::get)
                .anyMatch(it -> it != null && it.floor().equals(now.floor.name))) {
            alike += SAME_LOOT;
        }
        return name == 0 && alike < ALIKE ? 0 : alike + name;
    }

    private double share(Set<String> parts, Set<String> others) {
        return parts.isEmpty() ? 0 : 2 * weight(parts, others) / (weight(parts, parts) + weight(others, others));
    }

    /** Of the parts that both have. What many floors have, such as their stairs, says little of which is which. */
    private double weight(Set<String> parts, Set<String> others) {
        return parts.stream()
                .filter(others::contains)
                .mapToDouble(part -> 1.0 / Math.max(2, floorsWith.getOrDefault(part, 0)))
                .sum();
    }
}
