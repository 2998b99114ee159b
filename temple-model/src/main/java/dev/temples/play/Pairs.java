package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.Landmarks.Mark;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Pairs earlier landmarks with later ones, one to one. A pair is never undone, so the surest must come first. */
final class Pairs {
    /** Those that are still alone. */
    final Set<Mark> olds;

    final Set<Mark> news;
    private final Map<Mark, Mark> successors = new HashMap<>();

    Pairs(Collection<Mark> olds, Collection<Mark> news) {
        this.olds = new LinkedHashSet<>(olds);
        this.news = new LinkedHashSet<>(news);
    }

    Optional<Mark> successor(Mark old) {
        return Optional.ofNullable(successors.get(old));
    }

    void add(Mark old, Mark now) {
        olds.remove(old);
        news.remove(now);
        successors.put(old, now);
    }

    /** Would pair those where just one on each side has the key. Empty text is no key. */
    Map<Mark, Mark> byKey(Function<Mark, String> oldKey, Function<Mark, String> newKey) {
        return inOrder(oldKey, newKey, 1);
    }

    /** Would pair, as they lie, those where as many on each side have the key, and at most so many. */
    Map<Mark, Mark> inOrder(Function<Mark, String> oldKey, Function<Mark, String> newKey, int most) {
        Map<String, List<Mark>> groups = groups(news, newKey);
        Map<Mark, Mark> pairs = new LinkedHashMap<>();
        groups(olds, oldKey).forEach((key, group) -> {
            List<Mark> found = groups.getOrDefault(key, List.of());
            if (!key.isEmpty() && group.size() == found.size() && group.size() <= most) {
                group.sort(Mark.BY_CELL);
                found.sort(Mark.BY_CELL);
                for (int i = 0; i < group.size(); i++) {
                    pairs.put(group.get(i), found.get(i));
                }
            }
        });
        return pairs;
    }

    private static Map<String, List<Mark>> groups(Set<Mark> marks, Function<Mark, String> key) {
        Map<String, List<Mark>> groups = new LinkedHashMap<>();
        marks.forEach(mark -> groups.computeIfAbsent(key.apply(mark), none -> new ArrayList<>(1))
                .add(mark));
        return groups;
    }

    /** Pairs those of one sort that are alike, the nearest first, given where each earlier one would be now. */
    void addNearest(Function<Mark, Position> where, Function<Mark, Predicate<Mark>> alike) {
        Map<Mark, Long> distances = new LinkedHashMap<>();
        for (Mark old : olds) {
            Position at = where.apply(old);
            nearest(old, at, alike.apply(old)).ifPresent(now -> distances.put(old, Landmarks.distance(at, now.cell())));
        }
        distances.keySet().stream()
                .sorted(Comparator.comparingLong(old -> distances.getOrDefault(old, 0L)))
                .forEach(old -> nearest(old, where.apply(old), alike.apply(old)).ifPresent(now -> add(old, now)));
    }

    private Optional<Mark> nearest(Mark old, Position at, Predicate<Mark> alike) {
        String sort = old.sort();
        return news.stream()
                .filter(now -> alike.test(now) && now.sort().equals(sort))
                .min(Comparator.comparingLong(now -> Landmarks.distance(at, now.cell())));
    }
}
