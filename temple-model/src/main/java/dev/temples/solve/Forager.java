package dev.temples.solve;

import java.util.List;

/**
 * Plays as well as it can, with no going back: it heads for the next goal by the fewest locks, and runs {@link Errands}
 * when it is short. It proves nothing when it fails, but a win that it reaches is real.
 */
final class Forager {
    private Forager() {}

    /** Moves the explorer as far towards a win as it can. Says whether it got there. */
    static boolean wins(Explorer explorer, Budget budget) {
        Situation at = explorer.at;
        while (!at.hasWon()) {
            explorer.takeAll();
            List<Edge> way = wayToGoal(explorer, budget);
            if (way.isEmpty()) {
                return false;
            }
            if (!follow(explorer, way, budget)) {
                return false;
            }
        }
        return true;
    }

    private static boolean follow(Explorer explorer, List<Edge> way, Budget budget) {
        Situation at = explorer.at;
        int[] locksLeft = new int[Board.OPENERS];
        for (Edge edge : way) {
            locksLeft[edge.opener] += at.isShut(edge) ? 1 : 0;
        }
        for (Edge edge : way) {
            boolean isShort =
                    locksLeft[Board.KEY] > at.purse[Board.KEY] || locksLeft[Board.BOMB] > at.purse[Board.BOMB];
            locksLeft[edge.opener] -= at.isShut(edge) ? 1 : 0;
            if (!explorer.isHome(edge.to)
                    && !(at.canPass(edge) && at.winsAt(edge.to))
                    && (isShort || !edge.reversible)) {
                runErrands(explorer, budget);
            }
            if (!passIfAble(explorer, edge)) {
                return false;
            }
            if (at.hasWon()) {
                break;
            }
        }
        return true;
    }

    private static void runErrands(Explorer explorer, Budget budget) {
        for (List<Edge> plan = Errands.plan(explorer, budget); !plan.isEmpty(); plan = Errands.plan(explorer, budget)) {
            for (Edge edge : plan) {
                if (!passIfAble(explorer, edge)) {
                    return;
                }
            }
        }
    }

    private static boolean passIfAble(Explorer explorer, Edge edge) {
        if (explorer.isHome(edge.to)) {
            return true;
        }
        if (!explorer.isHome(edge.from) || (explorer.at.isShut(edge) && !explorer.at.canOpen(edge))) {
            return false;
        }
        explorer.pass(edge);
        if (!explorer.at.hasWon()) {
            explorer.takeAll();
        }
        return true;
    }

    /** The way to a badge or the win if the items held allow one, else to a new item; empty if there is neither. */
    private static List<Edge> wayToGoal(Explorer explorer, Budget budget) {
        Situation at = explorer.at;
        CheapestWays ways = new CheapestWays(explorer, false, budget);
        for (int zone : ways.zones) {
            if (at.earnsBadge(zone) || at.winsAt(zone)) {
                return ways.wayTo(zone);
            }
        }
        for (int zone : ways.zones) {
            for (Stash stash : at.board.stashesIn[zone]) {
                if (stash.holdsMoreThan(at.items)) {
                    return ways.wayTo(zone);
                }
            }
        }
        return List.of();
    }
}
