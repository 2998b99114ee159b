package dev.temples.solve.monotone;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.ZoneState;
import dev.temples.solve.zones.ZoneStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The last few winning routes found. Shortening a play asks about many states that differ in one far corner, and a
 * route that won from one of them can usually be replayed from the next at a fraction of a search's cost.
 */
final class KnownWins {
    private static final int MOST = 8;

    private record KnownRoute(int zone, List<ZoneStep> steps) {}

    private final Deque<KnownRoute> routes = new ArrayDeque<>();
    private final Budget budget;

    KnownWins(Budget budget) {
        this.budget = budget;
    }

    void add(int zone, List<ZoneStep> route) {
        List<ZoneStep> steps = new ArrayList<>();
        for (ZoneStep step : route) {
            if (step.matters()) {
                steps.add(step);
            }
        }
        routes.addFirst(new KnownRoute(zone, steps));
        if (routes.size() > MOST) {
            routes.removeLast();
        }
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
            budget.spend(1);
            if (at.allows(step)) {
                at.apply(step);
            } else if (step instanceof ZoneStep.Go) {
                break;
            }
        }
        return at.hasWon();
    }
}
