package dev.temples.solve.monotone;

import dev.temples.internal.BreadthFirst;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Step;
import dev.temples.solve.zones.Trail;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Trail} into a play, by putting in the shortest walk before each of its steps. */
final class RouteBuilder {
    private final ZoneState at;
    private final ZoneGraph graph;
    private final List<Step> play = new ArrayList<>();
    private final BreadthFirst walk;
    private int place;

    private RouteBuilder(ZoneState start, int place) {
        at = new ZoneState(start);
        graph = at.graph;
        this.place = place;
        walk = new BreadthFirst(graph.zoneOf.length);
    }

    static List<Step> play(ZoneState start, int place, @Nullable Trail trail) {
        RouteBuilder builder = new RouteBuilder(start, place);
        for (Step step : Trail.steps(trail)) {
            Step there = builder.isDone(step) ? step : builder.walkTo(step);
            if (!builder.isDone(there)) {
                builder.take(there);
            }
        }
        return builder.play;
    }

    /** A walk may cross an automatic copy of a stash that gives nothing new, and so take it before its turn. */
    private boolean isDone(Step step) {
        return step instanceof Step.Take take && at.taken.get(take.stash().index);
    }

    private void take(Step step) {
        at.apply(step);
        play.add(step);
        if (step instanceof Step.Go go) {
            place = go.edge().toPlace;
        }
    }

    /** Walks to the nearest place where the step can be taken, and returns it as it is taken there. */
    private Step walkTo(Step step) {
        walk.clear().start(place);
        while (walk.hasNext()) {
            int next = walk.next();
            Step there = takenIn(next, step);
            if (there != null) {
                int[] path = walk.pathTo(next);
                for (int i = 1; i < path.length; i++) {
                    take(new Step.Go(graph.placeExits[path[i - 1]][walk.edge(path[i])]));
                }
                return there;
            }
            Edge[] exits = graph.placeExits[next];
            for (int i = 0; i < exits.length; i++) {
                if (!walk.has(exits[i].toPlace) && at.canWalk(exits[i])) {
                    walk.reach(exits[i].toPlace, i);
                }
            }
        }
        throw new IllegalStateException("The search left the home at place " + place);
    }

    /** A lock can be opened from any of its sides in the zone. */
    private @Nullable Step takenIn(int where, Step step) {
        if (step instanceof Step.Open open && graph.zoneOf[where] == open.edge().from) {
            for (Edge edge : graph.placeExits[where]) {
                if (edge.lock == open.edge().lock) {
                    return new Step.Open(edge);
                }
            }
        }
        return step.fromPlace() == where ? step : null;
    }
}
