package dev.temples.solve.win;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A tree of the ways from the home that pass the fewest shut locks, with the facts now held. */
final class CheapestWays {
    /** By zone outside the home, the edge that enters it. The cheapest zones come first. */
    final Map<Integer, Edge> arrivals = new LinkedHashMap<>();

    private final Explorer explorer;

    /** It stops at this many zones. If only for round trips, it keeps to edges after which the hero can turn round. */
    CheapestWays(Explorer explorer, boolean roundTrips, int most, Budget budget) {
        this.explorer = explorer;
        ZoneState at = explorer.at;
        Deque<Edge> open = new ArrayDeque<>();
        Deque<Edge> shut = new ArrayDeque<>();
        for (Edge edge : explorer.frontier()) {
            (at.isShut(edge) ? shut : open).add(edge);
        }
        while ((!open.isEmpty() || !shut.isEmpty()) && arrivals.size() < most) {
            Edge edge = (open.isEmpty() ? shut : open).remove();
            budget.spend(2);
            if (explorer.isHome(edge.to) || !edge.need.holds(at.facts) || arrivals.containsKey(edge.to)) {
                continue;
            }
            if (!roundTrips || (edge.reversible && !at.winsAt(edge.to))) {
                arrivals.put(edge.to, edge);
                for (Edge next : at.graph.exits[edge.to]) {
                    (at.isShut(next) ? shut : open).add(next);
                }
            }
        }
    }

    List<Edge> wayTo(int zone) {
        List<Edge> way = new ArrayList<>();
        for (int at = zone; !explorer.isHome(at); at = way.get(way.size() - 1).from) {
            way.add(Objects.requireNonNull(arrivals.get(at)));
        }
        Collections.reverse(way);
        return way;
    }
}
