package dev.temples.solve.counts;

import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Graphs;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Way;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The round trips from one place that change nothing: they use only ways that are passable and have no effects, and enter no goal that could end the play.
 */
final class Errands {

    /** The pickups on those trips that are allowed and {@linkplain #onlyGives only give}, nearest first. */
    final List<Source> sources = new ArrayList<>();

    /** It walks between the places of those trips. */
    final Walker walker;

    record Source(int pickup, int place) {}

    /** Whether a pickup is free, and does nothing but give spent items. */
    static boolean onlyGives(Pickup pickup) {
        return pickup.price == 0 && pickup.effects.length + pickup.kept.length + pickup.unlimited.length == 0;
    }

    Errands(LogicGraph graph, int home, IntPredicate isOpen, Predicate<Requirement> holds, Budget budget) {
        Predicate<Way> isPassable = way -> {
            boolean mayEnd = !graph.aims.endless && way.to != home && graph.goalsAt(way.to).length > 0;
            boolean passable = way.effects.length == 0 && !mayEnd && holds.test(way.needs);
            for (int lock : way.locks) {
                passable &= isOpen.test(lock);
            }
            return passable;
        };
        walker = new Walker(graph, isPassable, budget);
        budget.spend(2L * (graph.places + graph.ways.length));
        int[][] ends = LogicGraph.lists(graph.places);
        BreadthFirst out = new BreadthFirst(graph.places).start(home);
        while (out.hasNext()) {
            for (int index : graph.waysFrom(out.next())) {
                Way way = graph.ways[index];
                if (isPassable.test(way)) {
                    ends[way.from] = Graphs.with(ends[way.from], way.to);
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
}
