package dev.temples.convert.alttp;

import dev.temples.internal.BreadthFirst;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Steps between places, each barred by at most one named lock. */
final class Graph<T> {
    private record Step(int to, Optional<String> lock) {}

    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> places = new ArrayList<>();
    private final List<List<Step>> steps = new ArrayList<>();

    void add(T from, T to, Optional<String> lock) {
        steps.get(number(from)).add(new Step(number(to), lock));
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
        int first = number(start);
        BreadthFirst search = new BreadthFirst(places.size()).start(first);
        Set<T> reached = new LinkedHashSet<>();
        while (search.hasNext()) {
            int place = search.next();
            reached.add(places.get(place));
            for (Step step : steps.get(place)) {
                if (step.lock().map(open::contains).orElse(true)) {
                    search.reach(step.to());
                }
            }
        }
        return reached;
    }

    private int number(T place) {
        if (numbers.putIfAbsent(place, places.size()) == null) {
            places.add(place);
            steps.add(new ArrayList<>());
        }
        return Objects.requireNonNull(numbers.get(place));
    }
}
