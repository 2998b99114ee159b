package dev.temples.solve.zones;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import dev.temples.internal.Graphs;
import dev.temples.logic.LogicGraph;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds the zones of a {@link ZoneGraph}, and merges a map's doors into them. Something comes of entering a goal
 * or a place with an automatic stash, so each of those is a zone of its own.
 */
final class Doorways {
    private static final int UNSEEN = -2;

    /** By place. */
    final int[] zoneOf;

    private final ZoneGraphBuilder parts;
    private final Edge[][] placeExits;
    private final BitSet alone = new BitSet();

    Doorways(ZoneGraphBuilder parts, Edge[][] placeExits) {
        this.parts = parts;
        this.placeExits = placeExits;
        for (int place : parts.goals.keySet()) {
            alone.set(place);
        }
        for (Stash stash : parts.stashes) {
            if (stash.automatic) {
                alone.set(stash.place);
            }
        }
        int[][] free = LogicGraph.lists(placeExits.length);
        for (Edge edge : parts.edges) {
            if (edge.isFree() && !alone.get(edge.fromPlace)) {
                free[edge.fromPlace] = Graphs.with(free[edge.fromPlace], edge.toPlace);
            }
        }
        zoneOf = Graphs.components(free);
    }

    /**
     * A map draws a locked door as a place of its own. Such a doorway holds nothing, has one lock on every way in and
     * none on a way out, and lies between at most two zones. It joins a neighbour to and from which it has a way with no
     * need, and its ways to the other neighbour get its lock. That changes no play: a hero in the doorway has opened the
     * lock, and one in that neighbour can open it and then step in and out at will.
     *
     * <p>It fills in, by place, the lock of each doorway that it merges, and says whether there was any.
     */
    boolean merge(int start, int[] doorwayLock) {
        if (!hasLockOnTwoWaysIn()) {
            return false;
        }
        int zones = Graphs.count(zoneOf);
        int[] lockOf = doorwayLocks(zones, start);
        int[] host = new int[zones];
        Arrays.fill(host, NONE);
        int[] costOf = new int[zones];
        boolean any = false;
        for (Edge in : parts.edges) {
            int doorway = zoneOf[in.toPlace];
            int neighbour = zoneOf[in.fromPlace];
            if (lockOf[doorway] >= 0 && neighbour != doorway && in.need.isAlways() && !alone.get(in.fromPlace)) {
                for (Edge out : placeExits[in.toPlace]) {
                    if (out.isFree() && zoneOf[out.toPlace] == neighbour) {
                        host[doorway] = neighbour;
                        costOf[doorway] = in.cost;
                        any = true;
                    }
                }
            }
        }
        if (!any) {
            return false;
        }
        for (Edge out : parts.edges) {
            int doorway = zoneOf[out.fromPlace];
            if (host[doorway] != NONE && zoneOf[out.toPlace] != doorway && zoneOf[out.toPlace] != host[doorway]) {
                out.lock = lockOf[doorway];
                out.cost = costOf[doorway];
            }
        }
        // A host has a lock on a way out, so it is no doorway itself.
        int[] number = new int[zones];
        for (int zone = 0, count = 0; zone < zones; zone++) {
            number[zone] = host[zone] == NONE ? count++ : NONE;
        }
        for (int place = 0; place < zoneOf.length; place++) {
            doorwayLock[place] = host[zoneOf[place]] == NONE ? NONE : lockOf[zoneOf[place]];
            zoneOf[place] = number[host[zoneOf[place]] == NONE ? zoneOf[place] : host[zoneOf[place]]];
        }
        return true;
    }

    /** A layout has none, and is spared the rest. */
    private boolean hasLockOnTwoWaysIn() {
        int[] leadsInto = new int[parts.locks];
        Arrays.fill(leadsInto, NONE);
        for (Edge edge : parts.lockedEdges) {
            if (zoneOf[edge.fromPlace] != zoneOf[edge.toPlace]) {
                if (leadsInto[edge.lock] == zoneOf[edge.toPlace]) {
                    return true;
                }
                leadsInto[edge.lock] = zoneOf[edge.toPlace];
            }
        }
        return false;
    }

    /** By zone, its lock if it is a doorway, and otherwise a negative number. */
    private int[] doorwayLocks(int zones, int start) {
        int[] lockOf = new int[zones];
        Arrays.fill(lockOf, UNSEEN);
        int[] neighbours = new int[2 * zones];
        Arrays.fill(neighbours, NONE);
        lockOf[zoneOf[start]] = NONE;
        for (int place : Graphs.members(alone)) {
            lockOf[zoneOf[place]] = NONE;
        }
        for (Stash stash : parts.stashes) {
            lockOf[zoneOf[stash.place]] = NONE;
        }
        for (Edge edge : parts.edges) {
            int from = zoneOf[edge.fromPlace];
            int to = zoneOf[edge.toPlace];
            if (from != to && (edge.lock != NONE || !addNeighbour(neighbours, from, to))) {
                lockOf[from] = NONE;
            }
            if (from != to || edge.lock != NONE) {
                boolean fits = (lockOf[to] == UNSEEN || lockOf[to] == edge.lock)
                        && (from == to || addNeighbour(neighbours, to, from));
                lockOf[to] = fits ? edge.lock : NONE;
            }
        }
        return lockOf;
    }

    /** False if the zone has two other neighbours already. */
    private static boolean addNeighbour(int[] neighbours, int zone, int neighbour) {
        for (int slot = 2 * zone; slot < 2 * zone + 2; slot++) {
            if (neighbours[slot] == NONE || neighbours[slot] == neighbour) {
                neighbours[slot] = neighbour;
                return true;
            }
        }
        return false;
    }
}
