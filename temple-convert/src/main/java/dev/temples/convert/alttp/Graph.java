package dev.temples.convert.alttp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Steps between places, each barred by at most one named lock. */
final class Graph<T> {
    private record Step<T>(T to, Optional<String> lock) {}

    private final Map<T, List<Step<T>>> steps = new HashMap<>();

    void add(T from, T to, Optional<String> lock) {
        steps.computeIfAbsent(from, unused -> new ArrayList<>()).add(new Step<>(to, lock));
    }

    void addBothWays(T a, T b, Optional<String> lock) {
        add(a, b, lock);
        add(b, a, lock);
    }

    /** The places in reach without passing a lock, nearest first. */
    Set<T> reach(T start) {
        return reach(start, Set.of());
    }

    /** The places in reach with these locks open, nearest first. */
    Set<T> reach(T start, Set<String> open) {
        Set<T> seen = new LinkedHashSet<>(List.of(start));
        Deque<T> queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty()) {
            for (Step<T> step : steps.getOrDefault(queue.remove(), List.of())) {
                if (step.lock().map(open::contains).orElse(true) && seen.add(step.to())) {
                    queue.add(step.to());
                }
            }
        }
        return seen;
    }
}
