package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.ChangeNotes.CELL;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.source.Change;
import dev.temples.model.RoomType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Decides which cells hold a must-clear fight, and which of those are minibosses. */
final class SealedFights {
    /** Every cell with a must-clear fight, the boss's among them. */
    final BitSet sealed = new BitSet();

    final ChangeNotes notes = new ChangeNotes();

    private final BitSet minibosses = new BitSet();
    private final CellGraph graph;

    SealedFights(CellGraph graph) {
        this.graph = graph;
        long[] worth = new long[graph.nodes.size()];
        for (CellNode node : graph.nodes) {
            sealed.set(
                    node.index,
                    node.isBoss()
                            || node.cell.is(CellFlag.MINIBOSS)
                            || node.cell.keyDrop().isPresent());
            minibosses.set(node.index, node.cell.is(CellFlag.MINIBOSS));
            worth[node.index] = worth(node);
        }
        sealHalls(graph.dominators.totals(worth));
        for (CellNode node : graph.bossKeys) {
            if (graph.open.has(node) && !node.isBoss() && !promoteGuardOf(node, true)) {
                notes.note(
                        node,
                        "No sealed room guards the Boss Key in " + CELL
                                + ". A plan can make a cell before it a miniboss.");
            }
        }
        for (CellNode node : graph.bigChests) {
            if (!node.isBoss()) {
                promoteGuardOf(node, false);
            }
        }
    }

    RoomType typeOf(CellNode node) {
        return node.isBoss() ? RoomType.BOSS : minibosses.get(node.index) ? RoomType.MINIBOSS : RoomType.MONSTER;
    }

    /** How much it matters that a fight guards this cell. Each kind outweighs any number of the next. */
    private static long worth(CellNode node) {
        return node.isBoss() ? 1L << 48 : node.holdsBossKey() ? 1L << 32 : node.has(Chest.BIG_CHEST) ? 1L << 16 : 2;
    }

    private void sealHalls(long[] guarded) {
        BitSet settled = new BitSet();
        for (CellNode node : graph.nodes) {
            if (node.cell.is(CellFlag.SHUTTER) && node.cell.enemies() > 0 && !settled.get(node.index)) {
                List<CellNode> shutters = new ArrayList<>();
                for (CellNode part : graph.hall(node, new BitSet(), Integer.MAX_VALUE)) {
                    settled.set(part.index);
                    if (part.cell.is(CellFlag.SHUTTER)) {
                        shutters.add(part);
                    }
                }
                sealOneOf(shutters, guarded);
            }
        }
    }

    /** The shutter cells of one hall are one fight. Unless one is sealed already, it takes the one that guards most. */
    private void sealOneOf(List<CellNode> shutters, long[] guarded) {
        CellNode fight = shutters.get(0);
        long best = -1;
        for (CellNode node : shutters) {
            long claim =
                    sealed.get(node.index) ? Long.MAX_VALUE : guarded[node.index] + Math.min(1, node.cell.enemies());
            if (claim > best) {
                fight = node;
                best = claim;
            }
        }
        sealed.set(fight.index);
        if (shutters.size() > 1) {
            boolean wayRound = graph.without(List.of(fight)).hasAny(graph.bosses)
                    && !graph.without(shutters).hasAny(graph.bosses);
            notes.add(
                    wayRound ? Change.Kind.NOTE : Change.Kind.MOVED,
                    fight,
                    "The " + shutters.size() + " shutter cells of the hall are one must-clear fight, in "
                            + CELL
                            + (wayRound ? ". The hall's other cells are a way round it to the boss." : "."));
        }
    }

    /**
     * Makes the last shutter fight before the prize a miniboss, unless the plan has put one on the way.
     *
     * @param orKeyDrop whether a fight that only drops a key will do, if it holds the prize or there is no shutter
     * @return whether a miniboss now guards the prize
     */
    private boolean promoteGuardOf(CellNode prize, boolean orKeyDrop) {
        CellNode shutter = null;
        CellNode keyDrop = null;
        for (CellNode guard : graph.dominators.of(prize)) {
            if (guard.cell.is(CellFlag.MINIBOSS)) {
                return true;
            }
            if (sealed.get(guard.index)) {
                shutter = shutter == null && guard.cell.is(CellFlag.SHUTTER) ? guard : shutter;
                keyDrop = keyDrop == null && orKeyDrop ? guard : keyDrop;
            }
        }
        CellNode chosen = shutter == null || keyDrop == prize ? keyDrop : shutter;
        if (chosen != null) {
            minibosses.set(chosen.index);
        }
        return chosen != null;
    }
}
