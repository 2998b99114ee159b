package dev.temples.solve.monotone;

import dev.temples.internal.BreadthFirst;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Trail;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneState;
import dev.temples.solve.zones.ZoneStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last few winning routes found. Shortening a play asks about many states that differ in one far corner, and a
 * route that won from one of them can usually be replayed from the next at a fraction of a search's cost.
 */
final class KnownWins {
    private static final int MOST = 8;

    private record KnownRoute(int zone, List<ZoneStep> steps) {}

    private final Deque<KnownRoute> routes = new ArrayDeque<>();
    private final ZoneSearch search;

    KnownWins(ZoneSearch search) {
        this.search = search;
    }

    /** Keeps a trail that won from a state, with the walks between its zones put in. */
    void add(ZoneState start, @Nullable Trail trail) {
        ZoneState at = new ZoneState(start);
        List<ZoneStep> steps = new ArrayList<>();
        for (ZoneStep step : Trail.steps(trail)) {
            int[] path = walkTo(at, at.graph.zoneOf[step.fromPlace()]);
            for (int i = 1; i < path.length; i++) {
                steps.add(new ZoneStep.Go(at.graph.exits[path[i - 1]][search.walk.edge(path[i])]));
            }
            steps.add(step);
            at.apply(step);
        }
        routes.addFirst(new KnownRoute(start.zone, steps));
        if (routes.size() > MOST) {
            routes.removeLast();
        }
    }

    /** The zones of a shortest walk within the home. */
    private int[] walkTo(ZoneState at, int zone) {
        BreadthFirst walk = search.walk.clear().start(at.zone);
        while (!walk.has(zone)) {
            Edge[] exits = at.graph.exits[walk.next()];
            for (int i = 0; i < exits.length; i++) {
                if (!walk.has(exits[i].to) && at.canWalk(exits[i])) {
                    walk.reach(exits[i].to, i);
                }
            }
        }
        return walk.pathTo(zone);
    }

    boolean anyWinsFrom(ZoneState start) {
        for (KnownRoute route : routes) {
            if (route.zone() == start.zone && wins(new ZoneState(start), route.steps())) {
                return true;
            }
        }
        return false;
    }

    /** A take or an open that is refused is passed over: it may have been done already, or not be needed. */
    private boolean wins(ZoneState at, List<ZoneStep> steps) {
        for (ZoneStep step : steps) {
            search.budget.spend(1);
            if (at.allows(step)) {
                at.apply(step);
            } else if (step instanceof ZoneStep.Go) {
                break;
            }
        }
        return at.hasWon();
    }
}
