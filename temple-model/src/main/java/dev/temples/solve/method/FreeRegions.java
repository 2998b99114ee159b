package dev.temples.solve.method;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Way;
import java.util.Arrays;
import java.util.List;

/**
 * The sets of places that plain ways join in both directions.
 *
 * <p>A search may take a region for one place: the hero can walk from any of its places to any other, and nothing but
 * the place changes on the way. A place with a goal is a region by itself, since passing it could end the play.
 */
public final class FreeRegions {
    public final int count;

    private final LogicGraph graph;
    private final int[] regionOf;
    private final BreadthFirst search;

    public FreeRegions(LogicGraph graph) {
        this.graph = graph;
        int[][] successors = new int[graph.places][];
        for (int place = 0; place < graph.places; place++) {
            int[] ends = new int[graph.waysFrom(place).length];
            int size = 0;
            for (int index : graph.waysFrom(place)) {
                Way way = graph.ways[index];
                if (way.isPlain() && graph.goalsAt(place).length == 0) {
                    ends[size++] = way.to;
                }
            }
            successors[place] = Arrays.copyOf(ends, size);
        }
        regionOf = Graphs.components(successors);
        count = Graphs.count(regionOf);
        search = new BreadthFirst(graph.places);
    }

    public int of(int place) {
        return regionOf[place];
    }

    /** Whether a way only moves the hero about in one region. */
    public boolean isInside(Way way) {
        return way.isPlain() && regionOf[way.from] == regionOf[way.to];
    }

    /** Adds a shortest walk between two places of one region, and returns how many places it looked at. */
    public int walk(int from, int to, List<Action> play) {
        search.clear().start(from);
        while (!search.has(to)) {
            for (int index : graph.waysFrom(search.next())) {
                if (isInside(graph.ways[index])) {
                    search.reach(graph.ways[index].to, index);
                }
            }
        }
        int[] path = search.pathTo(to);
        for (int i = 1; i < path.length; i++) {
            play.add(Action.go(search.edge(path[i])));
        }
        return search.count();
    }
}
