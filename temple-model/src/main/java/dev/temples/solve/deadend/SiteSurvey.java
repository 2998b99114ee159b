package dev.temples.solve.deadend;

import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.ZoneSearch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks the bound about the sites ahead of one hero, and aims a {@link GreedyLoss} at each candidate. It stops once one is reached. */
final class SiteSurvey {
    private static final long ENDLESS = Long.MAX_VALUE / 2;

    /** At the start a proof settles everything, so it is worth much. */
    private static final Effort AT_THE_START = new Effort(ENDLESS, 3_000_000, true);

    /** Enough to settle a site on one floor, so that the work is seldom done twice. */
    private static final Effort GLANCE = new Effort(400_000, 20_000, false);

    private static final long LATER_IN_PASSES = 30;

    /** The edges that may lead into a dead end. */
    final List<Edge> entries = new ArrayList<>();
    /** Whether a dead end may hold the home. It is not asked after the start while there are entries. */
    boolean mayBeAtHome;

    private final DeadEndBound bound;
    private final ZoneSearch search;

    SiteSurvey(DeadEndBound bound) {
        this.bound = bound;
        search = bound.search;
    }

    /** Glances at every site before it dwells on any, so that a hard one does not hide an easy dead end. */
    void everywhere() {
        boolean atHome = aimAt(bound.atHome(GLANCE));
        List<Edge> left = new ArrayList<>();
        for (Edge edge : bound.oneWayEdges()) {
            if (bound.stuck == null && aimAt(bound.behind(edge, GLANCE))) {
                left.add(edge);
            }
        }
        mayBeAtHome = bound.stuck == null && atHome && aimAt(bound.atHome(AT_THE_START));
        for (Edge edge : left) {
            if (bound.stuck == null && aimAt(bound.behind(edge, AT_THE_START))) {
                entries.add(edge);
            }
        }
    }

    /** After the start, one candidate is reason enough to go on. Edges that are not given start no dead end. */
    void untilOneIsFound(List<Edge> edges) {
        Effort effort = new Effort(ENDLESS, LATER_IN_PASSES * search.graph.size, false);
        for (Edge edge : edges) {
            if (!entries.isEmpty() || aimAt(bound.behind(edge, effort))) {
                entries.add(edge);
            }
        }
        mayBeAtHome = entries.isEmpty() && aimAt(bound.atHome(effort));
    }

    /** Says whether there was a candidate. */
    private boolean aimAt(@Nullable DeadEndCandidate candidate) {
        if (candidate != null) {
            bound.isReached(candidate, 1);
        }
        return candidate != null;
    }
}
