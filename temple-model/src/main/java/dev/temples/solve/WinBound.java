package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Rules out a win without trying orders of play.
 *
 * <p>The zones that a winning play visits hang together, hold its goals, and hold at least as many keys as it spends
 * beyond those in hand. It spends a key on each zone that only shut locks lead into, and a Bomb likewise. If no set of
 * zones balances like that, there is no win.
 */
final class WinBound {
    /** The bound is only a shortcut, so it may not cost much more than a few hundred passes over the board. */
    private static final long ALLOWANCE_IN_PASSES = 500;

    private static final int FREE = Board.OPENERS;

    private WinBound() {}

    static boolean mayWin(Search search, Situation at) {
        Board board = search.board;
        Outlook outlook = new Outlook(at, search.budget);
        if (!outlook.mayWin()) {
            return false;
        }
        Terrain terrain = new Terrain(board.zones);
        int[] entryCost = new int[board.zones];
        Arrays.fill(entryCost, Board.NONE);
        entryCost[at.zone] = FREE;
        int[] zones = Graphs.members(outlook.zones);
        for (int zone : zones) {
            for (Edge edge : board.exits[zone]) {
                if (edge.to != zone && outlook.admits(edge)) {
                    terrain.connect(zone, edge.to, false, Board.NONE);
                }
            }
        }
        // A way in from behind a zone is never the first.
        Dominators dominators = new Dominators(outlook.successors(), at.zone);
        for (int zone : zones) {
            for (Edge edge : board.exits[zone]) {
                if (outlook.admits(edge) && !dominators.dominates(edge.to, zone)) {
                    int cost = at.isShut(edge) ? edge.opener : FREE;
                    entryCost[edge.to] = entryCost[edge.to] == Board.NONE || entryCost[edge.to] == cost ? cost : FREE;
                }
            }
        }
        for (int zone : zones) {
            for (int opener = 0; opener < Board.OPENERS; opener++) {
                terrain.cost[opener][zone] = (entryCost[zone] == opener ? 1 : 0) - at.lyingIn(zone, opener);
            }
        }
        requireGoals(terrain, at, outlook, zones);
        search.budget.spend(6 * board.size);
        long allowance = ALLOWANCE_IN_PASSES * board.size;
        return RegionSearch.within(
                        terrain, at.zone, at.purse[Board.KEY], at.purse[Board.BOMB], search.budget, allowance)
                .isPresent();
    }

    /** Requires each goal that only one zone offers, and the one source of any item without which there is no win. */
    private static void requireGoals(Terrain terrain, Situation at, Outlook outlook, int[] zones) {
        Board board = at.board;
        for (int goal = 0; goal <= Board.BADGES; goal++) {
            int count = 0;
            int only = Board.NONE;
            for (int zone : zones) {
                if (goal == Board.BADGES ? board.isExit[zone] : board.badge[zone] == goal && at.earnsBadge(zone)) {
                    count++;
                    only = zone;
                }
            }
            if (count == 1) {
                terrain.required.set(only);
            }
        }
        for (int item = Board.BADGES; item < board.itemCount(); item++) {
            int source = board.onlySource(item);
            if (source != Board.NONE
                    && !at.items.get(item)
                    && outlook.zones.get(source)
                    && !winsWithout(item, at, outlook, terrain.required)) {
                terrain.required.set(source);
            }
        }
    }

    /** Whether the required zones are in reach without this item. */
    private static boolean winsWithout(int item, Situation at, Outlook outlook, BitSet required) {
        BitSet without = new BitSet();
        without.set(item);
        BitSet unreached = (BitSet) required.clone();
        BitSet seen = new BitSet();
        seen.set(at.zone);
        Deque<Integer> pending = new ArrayDeque<>(List.of(at.zone));
        while (!pending.isEmpty()) {
            for (Edge edge : at.board.exits[pending.remove()]) {
                if (!seen.get(edge.to) && outlook.admits(edge) && !edge.needsAny(without)) {
                    seen.set(edge.to);
                    pending.add(edge.to);
                }
            }
        }
        unreached.andNot(seen);
        return unreached.isEmpty();
    }
}
