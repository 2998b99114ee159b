package dev.temples.solve.win;

import dev.temples.solve.budget.Budget;
import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneState;
import java.util.List;

/**
 * Plays as well as it can, with no going back: it heads for the next thing that a win needs by the fewest locks, and
 * makes {@link SupplyTrips} when it is short. It proves nothing when it fails, but a win that it reaches is real.
 */
final class GreedyWin {
    /** How many zones a first look for supplies covers, unless the graph is so small that it may as well cover all. */
    private static final int NEARBY = 32;

    private static final int SMALL = 256;

    private final Explorer explorer;
    private final ZoneState at;
    private final Budget budget;
    private final boolean hoards;
    private int fruitlessLooks;

    /** One who hoards makes every trip that pays, and not only enough of them for the way ahead. */
    GreedyWin(Explorer explorer, boolean hoards, Budget budget) {
        this.explorer = explorer;
        this.hoards = hoards;
        this.budget = budget;
        at = explorer.at;
    }

    /** Moves the explorer as far towards a win as it can. Says whether it got there. */
    boolean wins() {
        explorer.collectAll();
        while (!at.hasWon()) {
            List<Edge> way = wayOnward();
            if (way.isEmpty() || !follow(way)) {
                return at.hasWon();
            }
        }
        return true;
    }

    private boolean follow(List<Edge> way) {
        int[][] needed = stockNeeded(way);
        for (int i = 0; i < way.size() && !at.hasWon(); i++) {
            Edge edge = way.get(i);
            if (!explorer.isHome(edge.to)
                    && (isShort(needed[i]) || (hoards && (at.isShut(edge) || !edge.reversible)))) {
                fetchSupplies(needed[i], !edge.reversible || !at.canAfford(edge));
            }
            if (!passIfAble(edge)) {
                return false;
            }
        }
        return true;
    }

    /** Before each edge, what the hero must have in hand for the rest of the way, given what lies along it. */
    private int[][] stockNeeded(List<Edge> way) {
        int[][] needed = new int[way.size() + 1][at.stock.length];
        for (int i = way.size() - 1; i >= 0; i--) {
            Edge edge = way.get(i);
            for (int item = 0; item < at.stock.length; item++) {
                needed[i][item] = Math.max(0, needed[i + 1][item] - at.lyingIn(edge.to, item))
                        + (at.isShut(edge) && edge.cost == item ? 1 : 0);
            }
        }
        return needed;
    }

    private boolean isShort(int[] needed) {
        for (int item = 0; item < needed.length; item++) {
            if (needed[item] > at.stock[item]) {
                return true;
            }
        }
        return false;
    }

    /** A look at everything before each lock of a long corridor would be quadratic, so they grow rarer while in vain. */
    private void fetchSupplies(int[] needed, boolean lastChance) {
        boolean isSmall = at.graph.zones <= SMALL;
        while (true) {
            List<Edge> plan = SupplyTrips.plan(explorer, isSmall ? Integer.MAX_VALUE : NEARBY, budget);
            if (plan.isEmpty() && !isSmall && (lastChance || Integer.bitCount(fruitlessLooks) <= 1)) {
                plan = SupplyTrips.plan(explorer, Integer.MAX_VALUE, budget);
                fruitlessLooks = plan.isEmpty() ? fruitlessLooks : 0;
            }
            if (plan.isEmpty()) {
                fruitlessLooks++;
                return;
            }
            for (Edge edge : plan) {
                if (!passIfAble(edge) || !(hoards || isShort(needed))) {
                    return;
                }
            }
        }
    }

    private boolean passIfAble(Edge edge) {
        if (at.hasWon()) {
            return false;
        }
        if (explorer.isHome(edge.to)) {
            return true;
        }
        if (!explorer.isHome(edge.from) || !at.canAfford(edge)) {
            return false;
        }
        explorer.pass(edge);
        explorer.collectAll();
        return true;
    }

    /** The way to the win, or to what a goal asks for, if the facts held allow one; else to any new fact, or none. */
    private List<Edge> wayOnward() {
        CheapestWays ways = new CheapestWays(explorer, false, Integer.MAX_VALUE, budget);
        Edge toOtherFact = null;
        for (Edge edge : ways.arrivals.values()) {
            if (at.winsAt(edge.to)) {
                return ways.wayTo(edge.to);
            }
            for (Stash stash : at.graph.stashesIn[edge.to]) {
                if (!at.taken.get(stash.index) && stash.addsTo(at.facts)) {
                    if (stash.servesGoal) {
                        return ways.wayTo(edge.to);
                    }
                    toOtherFact = toOtherFact == null ? edge : toOtherFact;
                }
            }
        }
        return toOtherFact == null ? List.of() : ways.wayTo(toOtherFact.to);
    }
}
