package dev.temples.solve;

import java.util.ArrayList;
import java.util.List;

/**
 * The shut locks of the home that can do nothing but eat a key, because their ends are joined both ways already.
 *
 * <p>A way through an exit does not count as joining them: it is gone once the hero holds both badges, and the lock may
 * then be the only way round. For the same reason two such locks are alike only if no exit parts them: a key found
 * later may be wasted on one and not on the other.
 */
final class IdleLocks {
    /** One side of such a lock, and a number that is the same for locks that are alike. */
    record Idle(Edge edge, int sort) {}

    private IdleLocks() {}

    /** One edge for each side from which such a lock can be opened. */
    static List<Idle> of(Explorer explorer) {
        Situation at = explorer.at;
        List<Edge> idle = new ArrayList<>();
        for (Edge edge : explorer.frontier()) {
            if (at.isShut(edge) && explorer.isHome(edge.to)) {
                idle.add(edge);
            }
        }
        if (idle.isEmpty()) {
            return List.of();
        }

        Groups joined = new Groups(at.board.zones);
        for (int zone : explorer.homeZones()) {
            for (Edge edge : at.board.exits[zone]) {
                if (edge.reversible && at.canStroll(edge) && !at.board.isExit[zone] && !at.board.isExit[edge.to]) {
                    joined.join(zone, edge.to);
                }
            }
        }
        List<Idle> sorted = new ArrayList<>();
        for (Edge edge : idle) {
            int group = joined.leader(edge.from);
            if (group == joined.leader(edge.to)) {
                sorted.add(new Idle(edge, group * Board.OPENERS + edge.opener));
            }
        }
        return sorted;
    }
}
