package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A tree of the ways from the home that pass the fewest shut locks, with the items now held. */
final class CheapestWays {
    /** The zones outside the home that it reaches, the cheapest first. */
    final List<Integer> zones = new ArrayList<>();

    private final Explorer explorer;
    private final @Nullable Edge[] arrival;

    CheapestWays(Explorer explorer, boolean onlyReversible, Budget budget) {
        this.explorer = explorer;
        Situation at = explorer.at;
        arrival = new Edge[at.board.zones];
        Deque<Edge> open = new ArrayDeque<>();
        Deque<Edge> shut = new ArrayDeque<>();
        for (Edge edge : explorer.frontier()) {
            (at.isShut(edge) ? shut : open).add(edge);
        }
        while (!open.isEmpty() || !shut.isEmpty()) {
            Edge edge = (open.isEmpty() ? shut : open).remove();
            budget.spend(1);
            if (arrival[edge.to] != null || explorer.isHome(edge.to) || !edge.needsOnly(at.items)) {
                continue;
            }
            if (!onlyReversible || (edge.reversible && !at.earnsBadge(edge.to) && !at.winsAt(edge.to))) {
                arrival[edge.to] = edge;
                zones.add(edge.to);
                for (Edge next : at.board.exits[edge.to]) {
                    (at.isShut(next) ? shut : open).add(next);
                }
            }
        }
    }

    Edge arrivalAt(int zone) {
        return Objects.requireNonNull(arrival[zone]);
    }

    List<Edge> wayTo(int zone) {
        List<Edge> way = new ArrayList<>();
        for (int at = zone; !explorer.isHome(at); at = arrivalAt(at).from) {
            way.add(arrivalAt(at));
        }
        Collections.reverse(way);
        return way;
    }
}
