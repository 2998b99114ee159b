package dev.temples.solve.method;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.Zones;
import dev.temples.solve.budget.Budget;
import java.util.List;
import java.util.function.Predicate;

/** Puts back into a play the walks that a search takes for granted. */
public final class Walker {
    private final LogicGraph graph;
    private final Predicate<Way> isFree;
    private final Budget budget;
    private final BreadthFirst search;

    /** For walks within a zone. */
    public Walker(LogicGraph graph, Zones zones, Budget budget) {
        this(graph, zones::isInside, budget);
    }

    /** For walks by the ways that pass a test. */
    public Walker(LogicGraph graph, Predicate<Way> isFree, Budget budget) {
        this.graph = graph;
        this.isFree = isFree;
        this.budget = budget;
        search = new BreadthFirst(graph.places);
    }

    /** Adds to a play a shortest walk to where an offer is made, and its action. Returns the state after those. */
    public State make(State from, Offer offer, List<Action> play) {
        State there = offer.place() == Offer.ANYWHERE ? from : walk(from, offer.place(), play);
        play.add(offer.action());
        return there.after(offer.action());
    }

    /** Adds a shortest walk to a place, which there must be. Returns the state after it. */
    public State walk(State from, int to, List<Action> play) {
        search.clear().start(from.place());
        while (!search.has(to)) {
            for (int index : graph.waysFrom(search.next())) {
                if (isFree.test(graph.ways[index])) {
                    search.reach(graph.ways[index].to, index);
                }
            }
        }
        budget.spend(search.count());
        addPath(search, to, play);
        return from.at(to);
    }

    /** Adds the steps by which a search over places and ways came to a place. */
    public static void addPath(BreadthFirst search, int to, List<Action> play) {
        int[] path = search.pathTo(to);
        for (int i = 1; i < path.length; i++) {
            play.add(Action.go(search.edge(path[i])));
        }
    }
}
