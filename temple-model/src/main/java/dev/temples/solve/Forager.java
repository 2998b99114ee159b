package dev.temples.solve;

import java.util.Arrays;
import java.util.List;

/**
 * Plays as well as it can, with no going back: it heads for the next goal by the fewest locks, and runs {@link Errands}
 * when it is short. It proves nothing when it fails, but a win that it reaches is real.
 */
final class Forager {
    private final Explorer explorer;
    private final Situation at;
    private final Budget budget;
    private final boolean hoards;
    private final int[] locksLeft = new int[Board.OPENERS];

    /** One who hoards runs every errand that pays, and not only enough of them for the next goal. */
    Forager(Explorer explorer, boolean hoards, Budget budget) {
        this.explorer = explorer;
        this.hoards = hoards;
        this.budget = budget;
        at = explorer.at;
    }

    /** Moves the explorer as far towards a win as it can. Says whether it got there. */
    boolean wins() {
        while (!at.hasWon()) {
            explorer.takeAll();
            List<Edge> way = wayToGoal();
            if (way.isEmpty() || !follow(way)) {
                return false;
            }
        }
        return true;
    }

    private boolean follow(List<Edge> way) {
        Arrays.fill(locksLeft, 0);
        boolean[] wasShut = new boolean[way.size()];
        for (int i = 0; i < wasShut.length; i++) {
            wasShut[i] = at.isShut(way.get(i));
            locksLeft[way.get(i).opener] += wasShut[i] ? 1 : 0;
        }
        for (int i = 0; i < wasShut.length && !at.hasWon(); i++) {
            Edge edge = way.get(i);
            if (!explorer.isHome(edge.to) && (isShort() || (hoards && (wasShut[i] || !edge.reversible)))) {
                runErrands();
            }
            if (!passIfAble(edge)) {
                return false;
            }
            locksLeft[edge.opener] -= wasShut[i] ? 1 : 0;
        }
        return true;
    }

    private boolean isShort() {
        return locksLeft[Board.KEY] > at.purse[Board.KEY] || locksLeft[Board.BOMB] > at.purse[Board.BOMB];
    }

    private void runErrands() {
        for (List<Edge> plan = Errands.plan(explorer, budget); !plan.isEmpty(); plan = Errands.plan(explorer, budget)) {
            for (Edge edge : plan) {
                if (!passIfAble(edge) || !(hoards || isShort())) {
                    return;
                }
            }
        }
    }

    private boolean passIfAble(Edge edge) {
        if (explorer.isHome(edge.to)) {
            return true;
        }
        if (!explorer.isHome(edge.from) || !at.canAfford(edge)) {
            return false;
        }
        explorer.pass(edge);
        if (!at.hasWon()) {
            explorer.takeAll();
        }
        return true;
    }

    /** The way to a badge or the win if the items held allow one, else to a new item; empty if there is neither. */
    private List<Edge> wayToGoal() {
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
