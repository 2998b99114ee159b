package dev.temples.compiler.classic.dress;

import dev.temples.model.Side;
import java.util.BitSet;
import java.util.List;

/** What a hero can do after the boss. A dungeon's run has ended by then, but a temple's goes on. */
final class PastTheBoss {
    private PastTheBoss() {}

    /** Whether there is no walk from the boss to the entrance without a small lock or a cracked wall. */
    static boolean needsGate(CellGraph graph) {
        for (CellNode boss : graph.bosses) {
            if (!graph.walk(boss, CellWay.UNSPENT).hasAny(graph.entrances)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether leaving the boss cell plainly leads to no new trap. That holds if the hero gains and spends no key, and can
     * either walk back or is where a free walk would have led anyway, whichever way the boss was entered.
     */
    static boolean isPlainlySafe(CellGraph graph) {
        if (graph.bosses.size() != 1) {
            return graph.bosses.isEmpty();
        }
        CellNode boss = graph.bosses.get(0);

        BitSet familiar = new BitSet();
        familiar.set(0, graph.nodes.size());
        for (CellWay entry : boss.in) {
            if (entry.from != boss && graph.open.has(entry.from)) {
                familiar.and(graph.walk(entry.from, CellWay.UNSPENT).indexes);
            }
        }
        familiar.clear(boss.index);
        // The cells that a hero coming from the boss reaches before any familiar one, the boss cell among them.
        for (CellNode node : graph.walk(List.of(boss), CellWay.ANY, familiar).nodes) {
            if (node.holdsSmallKey()) {
                return false;
            }
            for (CellWay way : node.out) {
                if (way.bar == Side.LOCKED || !(way.isDoor() || way.to == boss || familiar.get(way.to.index))) {
                    return false;
                }
            }
        }
        return true;
    }
}
