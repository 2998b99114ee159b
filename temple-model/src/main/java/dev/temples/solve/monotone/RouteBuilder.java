package dev.temples.solve.monotone;

import dev.temples.internal.BreadthFirst;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Trail;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import dev.temples.solve.zones.ZoneStep;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a {@link Trail} into a play, by putting in the shortest walk before each of its steps. */
final class RouteBuilder {
    private final ZoneState at;
    private final ZoneGraph graph;
    private final List<ZoneStep> play = new ArrayList<>();
    private final BreadthFirst walk;
    private int place;

    private RouteBuilder(ZoneState start, int place) {
        at = new ZoneState(start);
        graph = at.graph;
        this.place = place;
        walk = new BreadthFirst(graph.zoneOf.length);
    }

    static List<ZoneStep> play(ZoneState start, int place, @Nullable Trail trail) {
        RouteBuilder builder = new RouteBuilder(start, place);
        for (ZoneStep step : Trail.steps(trail)) {
            ZoneStep there = builder.isDone(step) ? step : builder.walkTo(step);
            if (!builder.isDone(there)) {
                builder.take(there);
            }
        }
        return builder.play;
    }

    /** A walk may cross an automatic copy of a stash that gives nothing new, and so take it before its turn. */
    private boolean isDone(ZoneStep step) {
        return step instanceof ZoneStep.Take take && at.taken.get(take.stash().index);
    }

    private void take(ZoneStep step) {
        at.apply(step);
        play.add(step);
        if (step instanceof ZoneStep.Go go) {
            place = go.edge().toPlace;
        }
    }

    /** Walks to the nearest place where the step can be taken, and returns it as it is taken there. */
    private ZoneStep walkTo(ZoneStep step) {
        walk.clear().start(place);
        while (walk.hasNext()) {
            int next = walk.next();
            ZoneStep there = takenIn(next, step);
            if (there != null) {
                int[] path = walk.pathTo(next);
                for (int i = 1; i < path.length; i++) {
                    take(new ZoneStep.Go(graph.placeExits[path[i - 1]][walk.edge(path[i])]));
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
    private @Nullable ZoneStep takenIn(int where, ZoneStep step) {
        if (step instanceof ZoneStep.Open open && graph.zoneOf[where] == open.edge().from) {
            for (Edge edge : graph.placeExits[where]) {
                if (edge.lock == open.edge().lock) {
                    return new ZoneStep.Open(edge);
                }
            }
        }
        return step.fromPlace() == where ? step : null;
    }
}
