package dev.temples.solve.zones;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A shut lock of the home that can do nothing but eat a key, because the ends of all its edges are joined both ways
 * already.
 *
 * <p>A way through a goal does not count as joining them: it is gone once standing there wins, and the lock may then be
 * the only way round. For the same reason two such locks are alike only if no goal parts them: a key found later may be
 * wasted on one and not on the other.
 *
 * @param edge one of its edges
 * @param sort the same number for locks that are alike
 */
public record IdleLock(Edge edge, int sort) {
    public static List<IdleLock> allOf(Explorer explorer) {
        ZoneState at = explorer.at;
        ZoneGraph graph = at.graph;
        List<Edge> inner = new ArrayList<>();
        BitSet listed = new BitSet();
        for (Edge edge : explorer.frontier()) {
            if (at.isShut(edge) && explorer.isHome(edge.to) && !listed.get(edge.lock)) {
                listed.set(edge.lock);
                inner.add(edge);
            }
        }
        if (inner.isEmpty()) {
            return List.of();
        }
        UnionFind joined = new UnionFind(graph.zones);
        for (int zone : explorer.homeZones()) {
            for (Edge edge : graph.exits[zone]) {
                if (edge.reversible && at.canWalk(edge) && graph.goal[zone] == null && graph.goal[edge.to] == null) {
                    joined.join(zone, edge.to);
                }
            }
        }
        List<IdleLock> idle = new ArrayList<>();
        for (Edge edge : inner) {
            int group = joined.leader(edge.from);
            boolean within = true;
            for (Edge other : graph.edgesOfLock[edge.lock]) {
                within &= joined.leader(other.from) == group && joined.leader(other.to) == group;
            }
            if (within) {
                idle.add(new IdleLock(edge, group * graph.spentItems + edge.cost));
            }
        }
        return idle;
    }
}
