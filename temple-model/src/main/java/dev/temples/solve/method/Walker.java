package dev.temples.solve.method;

import dev.temples.internal.BreadthFirst;
import dev.temples.logic.Action;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.State;
import dev.temples.logic.Zones;
import java.util.List;

/** Puts back into a play the walks that a search by zones takes for granted. */
public final class Walker {
    private final LogicGraph graph;
    private final Zones zones;
    private final BreadthFirst search;

    public Walker(LogicGraph graph, Zones zones) {
        this.graph = graph;
        this.zones = zones;
        search = new BreadthFirst(graph.places);
    }

    /** Adds to a play a shortest walk to where an offer is made, and its action. Returns the state after those. */
    public State make(State from, Offer offer, List<Action> play) {
        int made = play.size();
        if (offer.place != Offer.ANYWHERE) {
            walk(from.place(), offer.place, play);
        }
        play.add(offer.action);
        return from.after(play.subList(made, play.size()));
    }

    /** Adds a shortest walk between two places of one zone, and returns how many places it looked at. */
    public int walk(int from, int to, List<Action> play) {
        search.clear().start(from);
        while (!search.has(to)) {
            for (int index : graph.waysFrom(search.next())) {
                if (zones.isInside(graph.ways[index])) {
                    search.reach(graph.ways[index].to, index);
                }
            }
        }
        addPath(search, to, play);
        return search.count();
    }

    /** Adds the steps by which a search over places and ways came to a place. */
    public static void addPath(BreadthFirst search, int to, List<Action> play) {
        int[] path = search.pathTo(to);
        for (int i = 1; i < path.length; i++) {
            play.add(Action.go(search.edge(path[i])));
        }
    }
}
