package dev.temples.solve.win;

import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Explorer;
import dev.temples.solve.zones.StateKey;
import dev.temples.solve.zones.ZoneSearch;
import dev.temples.solve.zones.ZoneShortcut;
import dev.temples.solve.zones.ZoneState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a win is left, depth first over the ways out of the home.
 *
 * <p>More items and open locks never stand in the way of a win. So it takes at once all that is free, and opens a lock
 * only to go through it. It remembers what is lost, for the many questions that shortening a play asks.
 */
public final class WinSearch {
    private record WinBranch(Explorer explorer, StateKey key, Iterator<Edge> choices) {}

    private final ZoneSearch search;
    private final int startZone;
    private final Set<StateKey> lost = new HashSet<>();
    private @Nullable SelfPayingLocks selfPaying;

    /** It answers for any state, and fastest for those that the start zone leads to. */
    public WinSearch(ZoneSearch search, int startZone) {
        this.search = search;
        this.startZone = startZone;
    }

    /** An explorer who has won from here; null if none can. */
    public @Nullable Explorer winner(ZoneState start) {
        Deque<WinBranch> branches = new ArrayDeque<>();
        Explorer winner = visit(new Explorer(search, start), branches);
        while (winner == null && !branches.isEmpty()) {
            WinBranch branch = branches.element();
            if (branch.choices().hasNext()) {
                Explorer next = branch.explorer().fork();
                next.pass(branch.choices().next());
                winner = visit(next, branches);
            } else {
                lost.add(branches.pop().key());
            }
        }
        return winner;
    }

    private @Nullable Explorer visit(Explorer explorer, Deque<WinBranch> branches) {
        search.workOn(explorer.at.zone);
        explorer.collectAll();
        if (explorer.at.hasWon()) {
            return explorer;
        }
        if (choices(explorer).isEmpty()) {
            return null;
        }
        Explorer winner = branches.isEmpty() ? guess(explorer, false) : null;
        if (winner != null) {
            return winner;
        }
        makeSureMoves(explorer);
        if (explorer.at.hasWon()) {
            return explorer;
        }
        StateKey key = new StateKey(search, explorer, List.of());
        if (lost.contains(key)) {
            return null;
        }
        winner = guess(explorer, true);
        if (winner != null) {
            return winner;
        }
        if (!WinBound.mayWin(search, explorer.at)) {
            search.fire(ZoneShortcut.WIN_BOUND);
            lost.add(key);
            return null;
        }
        branches.push(new WinBranch(explorer, key, choices(explorer).iterator()));
        return null;
    }

    private @Nullable Explorer guess(Explorer explorer, boolean hoards) {
        if (!search.guesses) {
            return null;
        }
        Explorer player = explorer.fork();
        return new GreedyWin(player, hoards, search.budget).wins() ? player : null;
    }

    private void makeSureMoves(Explorer explorer) {
        if (selfPaying == null) {
            selfPaying = new SelfPayingLocks(search.graph, startZone);
        }
        for (boolean again = true; again && !explorer.at.hasWon(); ) {
            again = search.surplus.openAll(explorer);
            explorer.collectAll();
            while (selfPaying.openAll(explorer)) {
                search.fire(ZoneShortcut.SELF_PAYING);
                again = true;
            }
        }
    }

    private static List<Edge> choices(Explorer explorer) {
        ZoneState at = explorer.at;
        List<Edge> choices = new ArrayList<>();
        for (Edge edge : explorer.frontier()) {
            if (!explorer.isHome(edge.to) && edge.need.holds(at.facts) && at.canAfford(edge)) {
                choices.add(edge);
            }
        }
        return choices;
    }
}
