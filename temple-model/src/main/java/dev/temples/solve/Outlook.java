package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * The zones and edges that some play might still reach. Each way may use every key, Bomb and item in reach, which no
 * real play can better, so all else is certainly out of reach.
 */
final class Outlook {
    private static final int UNREACHED = Integer.MAX_VALUE;
    private static final int TOLLS = Board.OPENERS + Board.BADGES;

    final BitSet zones = new BitSet();
    /** Every item and badge in reach. */
    final BitSet items;

    private final Situation at;
    private final Board board;
    private final int[] purse;
    /** By zone, the fewest locks and cracked walls on a way there, then for each badge 1 if every way earns it. */
    private final int[] tolls;

    private final Deque<Edge> pending = new ArrayDeque<>();
    private final List<Edge> barred = new ArrayList<>();

    Outlook(Situation at, Budget budget) {
        this.at = at;
        board = at.board;
        items = (BitSet) at.items.clone();
        purse = at.purse.clone();
        tolls = new int[board.zones * TOLLS];
        Arrays.fill(tolls, UNREACHED);
        for (int toll = 0; toll < TOLLS; toll++) {
            tolls[at.zone * TOLLS + toll] = toll >= Board.OPENERS && items.get(toll - Board.OPENERS) ? 1 : 0;
        }
        arrive(at.zone);
        for (int known = 0; known < zones.cardinality(); ) {
            known = zones.cardinality();
            pending.addAll(barred);
            barred.clear();
            while (!pending.isEmpty()) {
                budget.spend(2);
                cross(pending.remove());
            }
        }
    }

    /** Whether some play might pass this edge. Its lock is not asked about: the way there may have opened it. */
    boolean admits(Edge edge) {
        return zones.get(edge.from) && zones.get(edge.to) && !endsRun(edge.from) && edge.needsOnly(items);
    }

    private boolean affords(Edge edge) {
        return !at.isShut(edge) || tolls[edge.from * TOLLS + edge.opener] < purse[edge.opener];
    }

    /** Whether every play that gets to this zone wins there. */
    boolean endsRun(int zone) {
        int badges = zone * TOLLS + Board.OPENERS;
        return board.isExit[zone] && tolls[badges + Board.BOSS_BADGE] == 1 && tolls[badges + Board.MASTER_BADGE] == 1;
    }

    /** Whether each part of a win is in reach. */
    boolean mayWin() {
        for (int zone = zones.nextSetBit(0); zone >= 0; zone = zones.nextSetBit(zone + 1)) {
            if (board.isExit[zone]) {
                return items.get(Board.BOSS_BADGE) && items.get(Board.MASTER_BADGE);
            }
        }
        return false;
    }

    /** For each zone, where the edges that it {@link #admits} lead. */
    int[][] successors() {
        int[][] successors = new int[board.zones][];
        for (int zone = 0; zone < board.zones; zone++) {
            int[] targets = new int[board.exits[zone].length];
            int count = 0;
            for (Edge edge : board.exits[zone]) {
                if (admits(edge)) {
                    targets[count++] = edge.to;
                }
            }
            successors[zone] = count == targets.length ? targets : Arrays.copyOf(targets, count);
        }
        return successors;
    }

    private void cross(Edge edge) {
        if (!edge.needsOnly(items) || !affords(edge)) {
            barred.add(edge);
            return;
        }
        boolean lowered = false;
        for (int toll = 0; toll < TOLLS; toll++) {
            int before = tolls[edge.from * TOLLS + toll];
            int after = toll < Board.OPENERS
                    ? before + (at.isShut(edge) && edge.opener == toll ? 1 : 0)
                    : board.badge[edge.to] == toll - Board.OPENERS ? 1 : before;
            if (after < tolls[edge.to * TOLLS + toll]) {
                tolls[edge.to * TOLLS + toll] = after;
                lowered = true;
            }
        }
        if (lowered) {
            arrive(edge.to);
        }
    }

    private void arrive(int zone) {
        if (!zones.get(zone)) {
            zones.set(zone);
            gather(zone);
        }
        if (endsRun(zone)) {
            return;
        }
        for (Edge edge : board.exits[zone]) {
            // Open ways first, so that a toll is seldom lowered later.
            if (at.isShut(edge)) {
                pending.addLast(edge);
            } else {
                pending.addFirst(edge);
            }
        }
    }

    private void gather(int zone) {
        if (board.badge[zone] != Board.NONE) {
            items.set(board.badge[zone]);
        }
        for (Stash stash : board.stashesIn[zone]) {
            if (!at.taken.get(stash.index)) {
                purse[Board.KEY] += stash.gain[Board.KEY];
                purse[Board.BOMB] += stash.gain[Board.BOMB];
                for (int item : stash.items) {
                    items.set(item);
                }
            }
        }
    }
}
