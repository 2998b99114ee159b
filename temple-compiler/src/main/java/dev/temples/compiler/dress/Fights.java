package dev.temples.compiler.dress;

import dev.temples.compiler.dungeon.Chest;
import dev.temples.compiler.source.Change;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which cells hold a must-clear fight, and which of those are minibosses. */
final class Fights {
    /** Every cell with a must-clear fight, the boss's among them. */
    final BitSet sealed = new BitSet();

    final Journal journal = new Journal();

    private final BitSet minibosses = new BitSet();
    private final CellGraph graph;

    Fights(CellGraph graph) {
        this.graph = graph;
        for (Site site : graph.sites) {
            sealed.set(
                    site.index,
                    site.isBoss() || site.cell.miniboss() || site.cell.keyDrop().isPresent());
            minibosses.set(site.index, site.cell.miniboss());
        }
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
                sealOneOf(shutters);
            }
        }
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

    /** The shutter cells of one hall are one fight. It takes the cell that guards the most. */
    private void sealOneOf(List<Site> shutters) {
        Site fight = null;
        for (Site site : shutters) {
            fight = fight == null && sealed.get(site.index) ? site : fight;
        }
        fight = fight != null ? fight : bestGuard(shutters);
        sealed.set(fight.index);
        if (shutters.size() > 1) {
            boolean wayRound = graph.guard(shutters, graph.bosses) && !graph.guard(List.of(fight), graph.bosses);
            journal.add(
                    wayRound ? Change.Kind.NOTE : Change.Kind.MOVED,
                    fight,
                    "The " + shutters.size() + " shutter cells of the hall are one must-clear fight, in "
                            + fight.title()
                            + (wayRound ? ". The hall's other cells are a way round it to the boss." : "."));
        }
    }

    private Site bestGuard(List<Site> shutters) {
        Site best = shutters.get(0);
        long bestScore = -1;
        for (int i = 0; i < shutters.size() && shutters.size() > 1; i++) {
            Site site = shutters.get(i);
            Reach around = graph.without(List.of(site));
            long score = site.cell.enemies() > 0 ? 1 : 0;
            for (Site other : graph.open.sites) {
                score += around.has(other) ? 0 : worth(other);
            }
            if (score > bestScore) {
                best = site;
                bestScore = score;
            }
        }
        return best;
    }

    /** Each of these outweighs any number of the next. */
    private static long worth(Site site) {
        return site.isBoss() ? 1L << 48 : site.holdsBossKey() ? 1L << 32 : site.has(Chest.BIG_CHEST) ? 1L << 16 : 2;
    }

    /** Makes the last shutter fight that every route to the prize passes a miniboss. False if nothing guards it. */
    private boolean promoteGuardOf(Site prize, boolean anySealedRoom) {
        Site guard = null;
        for (int i = graph.open.sites.indexOf(prize); i >= 0; i--) {
            Site site = graph.open.sites.get(i);
            boolean placed = site.cell.miniboss();
            boolean wanted = sealed.get(site.index) && !site.isBoss() && outranks(site, guard, prize, anySealedRoom);
            if ((placed || wanted) && graph.guard(List.of(site), List.of(prize))) {
                if (placed) {
                    return true;
                }
                guard = site;
            }
        }
        if (guard != null) {
            minibosses.set(guard.index);
        }
        return guard != null;
    }

    private static boolean outranks(Site site, @Nullable Site nearer, Site prize, boolean anySealedRoom) {
        if (nearer == null) {
            return site.cell.shutter() || anySealedRoom;
        }
        return site.cell.shutter() && !nearer.cell.shutter() && nearer != prize;
    }
}
