package dev.temples.compiler.dress;

import dev.temples.compiler.dungeon.Chest;
import dev.temples.compiler.dungeon.Link;
import java.util.ArrayList;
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
    private final Fights fights;
    private final Reach bombless;
    /** The cells from which a hero can freely fetch a chest and return. */
    private final BitSet supplied = new BitSet();

    BombChests(CellGraph graph, Fights fights) {
        this.graph = graph;
        this.fights = fights;
        bombless = Reach.from(graph.entrances, Bar.NO_BOMBS, new BitSet());
        int ends = 0;
        for (Site site : graph.sites) {
            for (Way way : site.out) {
                ends += way.bar == Bar.BOMB ? 1 : 0;
            }
            if (site.has(Chest.BOMB) && !site.isBoss()) {
                supplyAround(site);
            }
        }
        bombs = Math.max(1, ends / 2);
        supplyWalls(true);
        certain = (BitSet) ample.clone();
        supplyWalls(false);
    }

    private void supplyWalls(boolean onlyWayForward) {
        for (Site site : bombless.sites) {
            for (Way way : site.out) {
                if (way.bar == Bar.BOMB && !canAlwaysFetch(site) && matters(way, onlyWayForward)) {
                    ample.set(chestCellFor(site).index);
                    supplyAround(site);
                }
            }
        }
    }

    /** A trip through the wall is idle if it finds no key and no boss before it comes to where a free walk leads. */
    private boolean matters(Way wall, boolean onlyWayForward) {
        Reach beyond = Reach.from(List.of(wall.to), Bar.ANY, Reach.from(wall.from, Bar.FREE).indexes);
        if (onlyWayForward) {
            return (beyond.hasAny(graph.bosses)
                            && !Reach.from(wall.from, Bar.NO_BOMBS).hasAny(graph.bosses))
                    || (beyond.hasAny(graph.bossKeys) && !bombless.hasAny(graph.bossKeys));
        }
        for (Site site : beyond.sites) {
            if (site.isBoss() || site.holdsBossKey() || site.holdsSmallKey()) {
                return true;
            }
        }
        return false;
    }

    /** Whether every route here can be retraced as far as a chest. */
    private boolean canAlwaysFetch(Site start) {
        List<Site> trail = new ArrayList<>(List.of(start));
        BitSet seen = new BitSet();
        seen.set(start.index);
        for (int i = 0; i < trail.size(); i++) {
            Site site = trail.get(i);
            if (supplied.get(site.index)) {
                continue;
            }
            if (site.cell.entrance()) {
                return false;
            }
            for (Way way : site.in) {
                if (way.bar == Bar.BOMB || way.from.isBoss() || !bombless.has(way.from)) {
                    continue;
                }
                if (!canBeRetraced(way)) {
                    return false;
                }
                if (!seen.get(way.from.index)) {
                    seen.set(way.from.index);
                    trail.add(way.from);
                }
            }
        }
        return true;
    }

    private static boolean canBeRetraced(Way way) {
        Way twin = way.twin();
        return way.isDoor()
                || (twin != null && twin.bar == way.bar && (way.is(Link.Kind.STAIRS) || way.bar != Bar.SMALL_KEY))
                || Reach.from(way.to, Bar.FREE).has(way.from);
    }

    private void supplyAround(Site chest) {
        Reach ahead = Reach.from(chest, Bar.FREE);
        List<Site> zone = new ArrayList<>(List.of(chest));
        supplied.set(chest.index);
        for (int i = 0; i < zone.size(); i++) {
            for (Way way : zone.get(i).in) {
                if (way.bar == Bar.NONE && ahead.has(way.from) && !supplied.get(way.from.index)) {
                    supplied.set(way.from.index);
                    zone.add(way.from);
                }
            }
        }
    }

    /** The nearest chest of gold that plain doors lead to takes the Bombs, or else the nearest unsealed cell. */
    private Site chestCellFor(Site start) {
        Site unsealed = null;
        List<Site> near = new ArrayList<>(List.of(start));
        BitSet seen = new BitSet();
        for (int i = 0; i < near.size(); i++) {
            Site site = near.get(i);
            if (!fights.sealed.get(site.index)) {
                if (site.has(Chest.OTHER)) {
                    return site;
                }
                unsealed = unsealed != null ? unsealed : site;
            }
            for (Way door : site.doors()) {
                if (door.bar == Bar.NONE && !seen.get(door.to.index)) {
                    seen.set(door.to.index);
                    near.add(door.to);
                }
            }
        }
        return unsealed != null ? unsealed : start;
    }
}
