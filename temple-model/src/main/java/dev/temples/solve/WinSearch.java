package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a win is left, depth first over the ways out of the home.
 *
 * <p>More keys, items and open locks never stand in the way of a win. So, unlike {@link TrapSearch}, it takes all loot at
 * once, and opens a lock only to go through it. It remembers what is lost, for the many questions that a play asks.
 */
final class WinSearch {
    private record Branch(Explorer explorer, Likeness likeness, Iterator<Edge> choices) {}

    private final Search search;
    private final Set<Likeness> lost = new HashSet<>();
    private final int[] gatekeeper;

    WinSearch(Search search, int entranceZone) {
        this.search = search;
        gatekeeper = gatekeepers(search.board, entranceZone);
    }

    /** An explorer who has won from here; empty if none can. */
    Optional<Explorer> winner(Situation start) {
        Deque<Branch> branches = new ArrayDeque<>();
        Explorer winner = visit(new Explorer(start, null, search.budget), branches);
        while (winner == null && !branches.isEmpty()) {
            Branch branch = branches.element();
            if (branch.choices().hasNext()) {
                Explorer next = branch.explorer().fork();
                next.pass(branch.choices().next());
                winner = visit(next, branches);
            } else {
                lost.add(branches.pop().likeness());
            }
        }
        return Optional.ofNullable(winner);
    }

    private @Nullable Explorer visit(Explorer explorer, Deque<Branch> branches) {
        if (explorer.at.hasWon()) {
            return explorer;
        }
        explorer.takeAll();
        if (choices(explorer).isEmpty()) {
            return null;
        }
        Explorer winner = branches.isEmpty() ? forage(explorer, false) : null;
        if (winner != null) {
            return winner;
        }
        makeSureMoves(explorer);
        Likeness likeness = new Likeness(search, explorer, List.of());
        if (lost.contains(likeness)) {
            return null;
        }
        winner = forage(explorer, true);
        if (winner != null) {
            return winner;
        }
        if (!WinBound.mayWin(search, explorer.at)) {
            search.fired.add(Reduction.WIN_BOUND);
            lost.add(likeness);
            return null;
        }
        branches.push(new Branch(explorer, likeness, choices(explorer).iterator()));
        return null;
    }

    private @Nullable Explorer forage(Explorer explorer, boolean hoards) {
        if (!search.guesses()) {
            return null;
        }
        Explorer forager = explorer.fork();
        return new Forager(forager, hoards, search.budget).wins() ? forager : null;
    }

    private void makeSureMoves(Explorer explorer) {
        for (boolean again = true; again; ) {
            again = search.plenty.openAll(explorer);
            explorer.takeAll();
            for (Edge edge : List.copyOf(explorer.frontier())) {
                if (paysForItself(edge, explorer.at)) {
                    search.fired.add(Reduction.SELF_PAYING);
                    explorer.open(edge);
                    explorer.takeAll();
                    again = true;
                }
            }
        }
    }

    /**
     * Whether the lock is the only way to a zone that gives its key back, and the hero can return. Any winning play still
     * wins after that: one that used the zone paid for this lock too, and one that did not is no poorer.
     */
    private boolean paysForItself(Edge edge, Situation at) {
        return at.canOpen(edge)
                && gatekeeper[edge.to] == edge.lock
                && edge.reversible
                && edge.needsOnly(at.items)
                && !at.earnsBadge(edge.to)
                && !at.winsAt(edge.to)
                && at.lyingIn(edge.to, edge.opener) > 0;
    }

    private static List<Edge> choices(Explorer explorer) {
        Situation at = explorer.at;
        List<Edge> choices = new ArrayList<>();
        for (Edge edge : explorer.frontier()) {
            if (!explorer.isHome(edge.to) && edge.needsOnly(at.items) && at.canAfford(edge)) {
                choices.add(edge);
            }
        }
        return choices;
    }

    /** By zone, the lock that every way from the entrance enters it by, if there is one. */
    private static int[] gatekeepers(Board board, int entranceZone) {
        Dominators dominators = new Dominators(board.successors(), entranceZone);
        int[] gatekeeper = new int[board.zones];
        Arrays.fill(gatekeeper, Edge.NO_LOCK);
        BitSet entered = new BitSet();
        entered.set(entranceZone);
        for (Edge[] edges : board.exits) {
            for (Edge edge : edges) {
                if (!dominators.dominates(edge.to, edge.from)) {
                    gatekeeper[edge.to] =
                            !entered.get(edge.to) || gatekeeper[edge.to] == edge.lock ? edge.lock : Edge.NO_LOCK;
                    entered.set(edge.to);
                }
            }
        }
        return gatekeeper;
    }
}
