package dev.temples.solve.counts;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Way;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The round trips that are open to every hero who stands in one place, and that change nothing: they use only ways that
 * are certainly passable and have no effects, and enter no goal that could end the play.
 */
final class Errands {
    private final LogicGraph graph;
    private final Budget budget;
    private final int[][] ways;
    private final int[][] ends;

    /** The pickups on those trips that are free and certainly allowed, set no switch and give only spent items, nearest first. */
    final List<Source> sources = new ArrayList<>();

    record Source(int pickup, int place) {}

    Errands(LogicGraph graph, int home, Certainties certain, Budget budget) {
        this.graph = graph;
        this.budget = budget;
        budget.spend(2L * (graph.places + graph.ways.length));
        ways = new int[graph.places][];
        Arrays.fill(ways, LogicGraph.NONE);
        ends = ways.clone();
        BreadthFirst out = new BreadthFirst(graph.places).start(home);
        while (out.hasNext()) {
            int place = out.next();
            for (int index : graph.waysFrom(place)) {
                Way way = graph.ways[index];
                boolean mayEnd = !graph.aims.endless && way.to != home && graph.goalsAt(way.to).length > 0;
                if (way.effects.length == 0 && !mayEnd && certain.isPassable(way, home)) {
                    ways[place] = Graphs.with(ways[place], index);
                    ends[place] = Graphs.with(ends[place], way.to);
                    out.reach(way.to);
                }
            }
        }
        BreadthFirst back = BreadthFirst.of(Graphs.reversed(ends), home);
        for (int place : out.nodes()) {
            for (int index : back.has(place) ? graph.pickupsAt(place) : LogicGraph.NONE) {
                Pickup pickup = graph.pickups[index];
                if (pickup.price == 0
                        && pickup.effects.length + pickup.kept.length + pickup.unlimited.length == 0
                        && certain.holds(pickup.needs, home)) {
                    sources.add(new Source(index, place));
                }
            }
        }
    }

    /** A shortest walk between two places of the round trips. */
    List<Action> walk(int from, int to) {
        BreadthFirst search = new BreadthFirst(graph.places).start(from);
        while (!search.has(to)) {
            int place = search.next();
            for (int i = 0; i < ways[place].length; i++) {
                search.reach(ends[place][i], ways[place][i]);
            }
        }
        budget.spend(search.count());
        List<Action> walk = new ArrayList<>();
        int[] path = search.pathTo(to);
        for (int i = 1; i < path.length; i++) {
            walk.add(Action.go(search.edge(path[i])));
        }
        return walk;
    }
}
