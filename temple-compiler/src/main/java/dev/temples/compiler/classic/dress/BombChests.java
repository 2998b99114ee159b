package dev.temples.compiler.classic.dress;

import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.internal.BreadthFirst;
import dev.temples.model.Side;
import java.util.BitSet;
import java.util.List;

/**
 * Decides where Bomb chests go, so that a hero who cannot shop does as well as one for whom cracked walls are open.
 *
 * <p>Each chest holds a Bomb for every cracked wall, so one chest is enough for good. But a hero may walk past it, so a
 * wall that matters needs a chest that can still be fetched by whoever stands before it.
 */
final class BombChests {
    /** How many Bombs a chest holds. */
    final int bombs;
    /** The cells that get a chest because there is no way on without one. */
    final BitSet certain;
    /** Those, and the cells before walls that a hero may be able to do without, given enough keys. */
    final BitSet ample = new BitSet();

    private final CellGraph graph;
    private final SealedFights fights;
    private final ReachedCells bombless;
    private final BreadthFirst search;
    /** The cells from which a hero can freely fetch a chest and return. */
    private final BitSet supplied = new BitSet();

    BombChests(CellGraph graph, SealedFights fights) {
        this.graph = graph;
        this.fights = fights;
        search = new BreadthFirst(graph.nodes.size());
        bombless = graph.walk(graph.entrances, CellWay.NO_BOMBS, new BitSet());
        int ends = 0;
        for (CellNode node : graph.nodes) {
            for (CellWay way : node.out) {
                ends += way.bar == Side.BOMBABLE ? 1 : 0;
            }
            if (node.has(Chest.BOMB) && !node.isBoss()) {
                supplyAround(node);
            }
        }
        bombs = Math.max(1, ends / 2);
        supplyWalls(true);
        certain = (BitSet) ample.clone();
        supplyWalls(false);
    }

    private void supplyWalls(boolean onlyWayForward) {
        for (CellNode node : bombless.nodes) {
            for (CellWay way : node.out) {
                if (way.bar == Side.BOMBABLE && !canAlwaysFetch(node) && matters(way, onlyWayForward)) {
                    ample.set(chestCellFor(node).index);
                    supplyAround(node);
                }
            }
        }
    }

    /** A trip through the wall is idle if it finds no key and no boss before it comes to where a free walk leads. */
    private boolean matters(CellWay wall, boolean onlyWayForward) {
        ReachedCells beyond = graph.walk(List.of(wall.to), CellWay.ANY, graph.walk(wall.from, CellWay.FREE).indexes);
        if (onlyWayForward) {
            return (beyond.hasAny(graph.bosses)
                            && !graph.walk(wall.from, CellWay.NO_BOMBS).hasAny(graph.bosses))
                    || (beyond.hasAny(graph.bossKeys) && !bombless.hasAny(graph.bossKeys));
        }
        return beyond.hasAny(graph.bosses) || beyond.hasAny(graph.bossKeys) || beyond.hasAny(graph.smallKeys);
    }

    /** Whether every route here can be retraced as far as a chest. */
    private boolean canAlwaysFetch(CellNode start) {
        search.clear().start(start.index);
        while (search.hasNext()) {
            CellNode node = graph.nodes.get(search.next());
            if (supplied.get(node.index)) {
                continue;
            }
            if (node.isEntrance()) {
                return false;
            }
            for (CellWay way : node.in) {
                if (way.bar == Side.BOMBABLE || way.from.isBoss() || !bombless.has(way.from)) {
                    continue;
                }
                if (!canBeRetraced(way)) {
                    return false;
                }
                search.reach(way.from.index);
            }
        }
        return true;
    }

    private boolean canBeRetraced(CellWay way) {
        CellWay twin = way.twin();
        return way.isDoor()
                || (twin != null && twin.bar == way.bar && (way.is(Link.Kind.STAIRS) || way.bar != Side.LOCKED))
                || graph.walk(way.to, CellWay.FREE).has(way.from);
    }

    private void supplyAround(CellNode chest) {
        ReachedCells ahead = graph.walk(chest, CellWay.FREE);
        search.clear().start(chest.index);
        supplied.set(chest.index);
        while (search.hasNext()) {
            for (CellWay way : graph.nodes.get(search.next()).in) {
                if (way.bar == Side.DOOR && ahead.has(way.from) && !supplied.get(way.from.index)) {
                    supplied.set(way.from.index);
                    search.reach(way.from.index);
                }
            }
        }
    }

    /** The nearest chest of gold that plain doors lead to takes the Bombs, or else the nearest unsealed cell. */
    private CellNode chestCellFor(CellNode start) {
        CellNode unsealed = null;
        search.clear().start(start.index);
        while (search.hasNext()) {
            CellNode node = graph.nodes.get(search.next());
            if (!fights.sealed.get(node.index)) {
                if (node.has(Chest.OTHER)) {
                    return node;
                }
                unsealed = unsealed != null ? unsealed : node;
            }
            for (CellWay door : node.doors) {
                if (door.bar == Side.DOOR) {
                    search.reach(door.to.index);
                }
            }
        }
        return unsealed != null ? unsealed : start;
    }
}
