package dev.temples.solve.counts;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Way;
import dev.temples.solve.budget.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The round trips from one place that change nothing: they use only ways that are passable and have no effects, and enter no goal that could end the play.
 */
final class Errands {
    private final LogicGraph graph;
    private final Budget budget;
    private final int[][] ways;
    private final int[][] ends;

    /** The pickups on those trips that are allowed and {@linkplain #onlyGives only give}, nearest first. */
    final List<Source> sources = new ArrayList<>();

    record Source(int pickup, int place) {}

    /** Whether a pickup is free, and does nothing but give spent items. */
    static boolean onlyGives(Pickup pickup) {
        return pickup.price == 0 && pickup.effects.length + pickup.kept.length + pickup.unlimited.length == 0;
    }

    Errands(LogicGraph graph, int home, IntPredicate isOpen, Predicate<Requirement> holds, Budget budget) {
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
                boolean passable = way.effects.length == 0 && !mayEnd && holds.test(way.needs);
                for (int lock : way.locks) {
                    passable &= isOpen.test(lock);
                }
                if (passable) {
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
                if (onlyGives(pickup) && holds.test(pickup.needs)) {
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
