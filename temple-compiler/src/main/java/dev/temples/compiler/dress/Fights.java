package dev.temples.compiler.dress;

import dev.temples.compiler.dungeon.Chest;
import dev.temples.compiler.source.Change;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Decides which cells hold a must-clear fight, and which of those are minibosses. */
final class Fights {
    /** Every cell with a must-clear fight, the boss's among them. */
    final BitSet sealed = new BitSet();

    final Journal journal = new Journal();

    private final BitSet minibosses = new BitSet();
    private final CellGraph graph;

    Fights(CellGraph graph) {
        this.graph = graph;
        long[] worth = new long[graph.sites.size()];
        for (Site site : graph.sites) {
            sealed.set(
                    site.index,
                    site.isBoss() || site.cell.miniboss() || site.cell.keyDrop().isPresent());
            minibosses.set(site.index, site.cell.miniboss());
            worth[site.index] = worth(site);
        }
        sealHalls(graph.guards.totals(worth));
        for (Site site : graph.bossKeys) {
            if (graph.open.has(site) && !site.isBoss() && !promoteGuardOf(site, true)) {
                journal.note(
                        site,
                        "No sealed room guards the Boss Key in " + site.title()
                                + ". A plan can make a cell before it a miniboss.");
            }
        }
        for (Site site : graph.open.sites) {
            if (site.has(Chest.BIG_CHEST) && !site.isBoss()) {
                promoteGuardOf(site, false);
            }
        }
    }

    RoomType typeOf(Site site) {
        return site.isBoss() ? RoomType.BOSS : minibosses.get(site.index) ? RoomType.MINIBOSS : RoomType.MONSTER;
    }

    /** How much it matters that a fight guards this cell. Each kind outweighs any number of the next. */
    private static long worth(Site site) {
        return site.isBoss() ? 1L << 48 : site.holdsBossKey() ? 1L << 32 : site.has(Chest.BIG_CHEST) ? 1L << 16 : 2;
    }

    private void sealHalls(long[] guarded) {
        BitSet settled = new BitSet();
        for (Site site : graph.sites) {
            if (site.cell.shutter() && site.cell.enemies() > 0 && !settled.get(site.index)) {
                List<Site> shutters = new ArrayList<>();
                for (Site part : CellGraph.hall(site, new BitSet(), Integer.MAX_VALUE)) {
                    settled.set(part.index);
                    if (part.cell.shutter()) {
                        shutters.add(part);
                    }
                }
                sealOneOf(shutters, guarded);
            }
        }
    }

    /** The shutter cells of one hall are one fight. Unless one is sealed already, it takes the one that guards most. */
    private void sealOneOf(List<Site> shutters, long[] guarded) {
        Site fight = shutters.get(0);
        long best = -1;
        for (Site site : shutters) {
            long claim =
                    sealed.get(site.index) ? Long.MAX_VALUE : guarded[site.index] + Math.min(1, site.cell.enemies());
            if (claim > best) {
                fight = site;
                best = claim;
            }
        }
        sealed.set(fight.index);
        if (shutters.size() > 1) {
            boolean wayRound = graph.without(List.of(fight)).hasAny(graph.bosses)
                    && !graph.without(shutters).hasAny(graph.bosses);
            journal.add(
                    wayRound ? Change.Kind.NOTE : Change.Kind.MOVED,
                    fight,
                    "The " + shutters.size() + " shutter cells of the hall are one must-clear fight, in "
                            + fight.title()
                            + (wayRound ? ". The hall's other cells are a way round it to the boss." : "."));
        }
    }

    /**
     * Makes the last shutter fight before the prize a miniboss, unless the plan has put one on the way.
     *
     * @param orKeyDrop whether a fight that only drops a key will do, if it holds the prize or there is no shutter
     * @return whether a miniboss now guards the prize
     */
    private boolean promoteGuardOf(Site prize, boolean orKeyDrop) {
        Site shutter = null;
        Site keyDrop = null;
        for (Site guard : graph.guards.of(prize)) {
            if (guard.cell.miniboss()) {
                return true;
            }
            if (sealed.get(guard.index)) {
                shutter = shutter == null && guard.cell.shutter() ? guard : shutter;
                keyDrop = keyDrop == null && orKeyDrop ? guard : keyDrop;
            }
        }
        Site chosen = shutter == null || keyDrop == prize ? keyDrop : shutter;
        if (chosen != null) {
            minibosses.set(chosen.index);
        }
        return chosen != null;
    }
}
