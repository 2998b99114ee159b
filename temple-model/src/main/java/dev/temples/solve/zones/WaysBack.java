package dev.temples.solve.zones;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.Graphs;
import java.util.BitSet;

/** Finds out, while a graph is built, after which edges the hero can turn round and which only lead back. */
final class WaysBack {
    /** Whether an edge is reversible only because it leaves a doorway. */
    boolean foundDoorwayExit;

    private final ZoneGraph graph;

    WaysBack(ZoneGraph graph) {
        this.graph = graph;
    }

    /** Says whether any edge needs a fact from its own end. */
    boolean mark(Edge[] edges, int start) {
        boolean any = false;
        for (Edge edge : edges) {
            edge.twoWay = edge.from == edge.to || hasWayBack(edge, edge.lock);
            edge.reversible = edge.twoWay;
            edge.factFromEnd = factFromEnd(edge);
            any |= edge.factFromEnd != NONE;
        }
        markWaysOutOfDoorways(start);
        return any;
    }

    /**
     * A hero in a zone that has one lock on every way in has opened it, and so can turn round after any edge whose way
     * back has that lock. This covers the doors that {@link Zoning} does not merge.
     */
    private void markWaysOutOfDoorways(int start) {
        BitSet excluded = new BitSet();
        excluded.set(graph.zoneOf[start]);
        for (int place = 0; place < graph.zoneOf.length && graph.hasDoorways; place++) {
            if (graph.doorwayLock[place] != NONE) {
                excluded.set(graph.zoneOf[place]);
            }
        }
        BitSet doorways = new BitSet();
        for (int zone = 0; zone < graph.zones; zone++) {
            Edge[] waysIn = graph.entries[zone];
            boolean isDoorway = waysIn.length > 1 && waysIn[0].lock != NONE && !excluded.get(zone);
            for (int i = 1; isDoorway && i < waysIn.length; i++) {
                isDoorway = waysIn[i].lock == waysIn[0].lock;
            }
            for (int i = 0; isDoorway && i < graph.exits[zone].length; i++) {
                doorways.set(zone);
                Edge out = graph.exits[zone][i];
                out.reversible |= hasWayBack(out, waysIn[0].lock);
                foundDoorwayExit |= out.reversible && !out.twoWay;
            }
        }
        for (int place = 0; place < graph.zoneOf.length && !doorways.isEmpty(); place++) {
            if (doorways.get(graph.zoneOf[place])) {
                graph.doorwayLock[place] = graph.entries[graph.zoneOf[place]][0].lock;
            }
        }
    }

    private boolean hasWayBack(Edge edge, int openLock) {
        // The shorter list, so that a hall with thousands of doors is not read once for each.
        for (Edge back : graph.exits[edge.to].length < graph.entries[edge.from].length
                ? graph.exits[edge.to]
                : graph.entries[edge.from]) {
            if (back.from == edge.to
                    && back.to == edge.from
                    && (back.lock == NONE || back.lock == openLock)
                    && edge.need.implies(back.need)) {
                return true;
            }
        }
        return false;
    }

    private int factFromEnd(Edge edge) {
        if (edge.need.isAlways()) {
            return NONE;
        }
        BitSet implied = new BitSet();
        edge.need.addImplied(implied);
        for (int fact : Graphs.members(implied)) {
            if (graph.onlySource[fact] == edge.to) {
                return fact;
            }
        }
        return NONE;
    }
}
