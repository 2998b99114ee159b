package dev.temples.solve.deadend;

import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Search;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks the bound about the sites ahead of one hero, and aims a {@link GreedyLoss} at each candidate. */
final class SiteSurvey {
    private static final long ENDLESS = Long.MAX_VALUE / 2;

    /** At the start a proof settles everything, so it is worth much. */
    private static final Effort AT_THE_START = new Effort(ENDLESS, 3_000_000);

    private static final long GLANCE_IN_PASSES = 150;
    private static final long LATER_IN_PASSES = 30;

    /** The edges that may lead into a dead end. */
    final List<Edge> entries = new ArrayList<>();
    /** Whether a dead end may hold the home. It is not asked after the start while there are entries. */
    boolean mayBeAtHome;
    /** A hero who has really reached a dead end, after which the rest is not filled in. */
    @Nullable
    Explorer stuck;

    private final DeadEndBound bound;
    private final Search search;

    SiteSurvey(DeadEndBound bound) {
        this.bound = bound;
        search = bound.search;
    }

    /** Glances at every site before it dwells on any, so that a hard one does not hide an easy dead end. */
    void everywhere() {
        Effort glance = new Effort(GLANCE_IN_PASSES * search.graph.size, GLANCE_IN_PASSES * search.graph.size);
        DeadEndCandidate atHome = aimAt(bound.atHome(glance));
        List<DeadEndCandidate> behind = new ArrayList<>();
        for (Edge edge : bound.oneWayEdges()) {
            DeadEndCandidate candidate = stuck == null ? aimAt(bound.behind(edge, glance)) : null;
            if (candidate != null) {
                behind.add(candidate);
            }
        }
        mayBeAtHome =
                stuck == null && atHome != null && (!atHome.isRough() || aimAt(bound.atHome(AT_THE_START)) != null);
        for (DeadEndCandidate candidate : behind) {
            Edge edge = candidate.entry();
            if (stuck == null
                    && edge != null
                    && (!candidate.isRough() || aimAt(bound.behind(edge, AT_THE_START)) != null)) {
                entries.add(edge);
            }
        }
    }

    /** After the start, one candidate is reason enough to go on. Edges that are not given start no dead end. */
    void untilOneIsFound(List<Edge> edges) {
        Effort effort = new Effort(ENDLESS, LATER_IN_PASSES * search.graph.size);
        for (Edge edge : edges) {
            if (!entries.isEmpty() || aimAt(bound.behind(edge, effort)) != null) {
                entries.add(edge);
            }
        }
        mayBeAtHome = entries.isEmpty() && aimAt(bound.atHome(effort)) != null;
    }

    private @Nullable DeadEndCandidate aimAt(@Nullable DeadEndCandidate candidate) {
        if (candidate != null && search.guesses) {
            Explorer player = bound.explorer.fork();
            stuck = new GreedyLoss(player, candidate).reachesDeadEnd() ? player : null;
        }
        return candidate;
    }
}
