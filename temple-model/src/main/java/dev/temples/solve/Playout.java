package dev.temples.solve;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays as badly as it can towards a {@link Suspicion}, with no going back. It proves nothing when it fails, but a dead
 * end that it reaches is real, and it usually reaches one where the suspicion is true.
 */
final class Playout {
    private static final int FAR = Integer.MAX_VALUE;

    private final Explorer explorer;
    private final Situation at;
    private final Suspicion suspicion;

    private Playout(Explorer explorer, Suspicion suspicion) {
        this.explorer = explorer;
        this.suspicion = suspicion;
        at = explorer.at;
    }

    /** Moves the explorer on until nothing but winning is left to do. Says whether not even that is. */
    static boolean reachesDeadEnd(Explorer explorer, Suspicion suspicion) {
        Playout playout = new Playout(explorer, suspicion);
        Edge entry = suspicion.entry();
        if (entry != null) {
            playout.approach(entry);
        }
        return playout.exhaust();
    }

    /** Heads for an edge, taking as little as it can and wasting what is over before each step of no return. */
    private void approach(Edge entry) {
        int[] distance = distancesTo(entry.from);
        while (!explorer.isHome(entry.to)) {
            Edge best = null;
            int nearest = FAR;
            for (Edge edge : explorer.frontier()) {
                int away = edge.equals(entry) ? -1 : distance[edge.to];
                if (away < nearest && !explorer.isHome(edge.to) && !at.winsAt(edge.to) && canPrepare(edge)) {
                    best = edge;
                    nearest = away;
                }
            }
            if (best == null) {
                return;
            }
            Stash needed = neededFor(best);
            if (needed != null) {
                explorer.take(needed);
            } else if (at.isShut(best)) {
                explorer.open(best);
            } else if (!wasteOne() && !(best.equals(entry) && takeToWasteMore())) {
                explorer.pass(best);
            }
        }
    }

    private boolean canPrepare(Edge edge) {
        return (edge.needsOnly(at.items) && at.canAfford(edge)) || neededFor(edge) != null;
    }

    /** The smallest stash of the home that brings the hero nearer to passing the edge. */
    private @Nullable Stash neededFor(Edge edge) {
        BitSet lacking = new BitSet();
        for (int item : edge.needs) {
            lacking.set(item, !at.items.get(item));
        }
        if (lacking.isEmpty() && at.canAfford(edge)) {
            return null;
        }
        Stash smallest = null;
        for (Stash stash : explorer.stashes()) {
            boolean helps = lacking.isEmpty() ? stash.gain[edge.opener] > 0 : stash.holdsAny(lacking);
            if (helps
                    && !stash.holdsAny(suspicion.missing())
                    && (smallest == null || stash.gain[edge.opener] <= smallest.gain[edge.opener])) {
                smallest = stash;
            }
        }
        return smallest;
    }

    private boolean wasteOne() {
        for (Edge edge : explorer.frontier()) {
            if (at.canOpen(edge) && !suspicion.zones().get(edge.to)) {
                explorer.open(edge);
                return true;
            }
        }
        return false;
    }

    /** Bombs that are over may need a key to get at more cracked walls, and the other way about. */
    private boolean takeToWasteMore() {
        for (Edge edge : explorer.frontier()) {
            int other = Board.KEY + Board.BOMB - edge.opener;
            boolean leadsOn = at.isShut(edge)
                    && !explorer.isHome(edge.to)
                    && !suspicion.zones().get(edge.to);
            Stash stash = leadsOn && suspicion.runsOutOf(other) && at.purse[other] > 0 ? neededFor(edge) : null;
            if (stash != null) {
                explorer.take(stash);
                return true;
            }
        }
        return false;
    }

    /** By ways that keep out of the suspected zones. */
    private int[] distancesTo(int target) {
        int[][] predecessors = Graphs.reversed(at.board.successors());
        int[] distance = new int[at.board.zones];
        Arrays.fill(distance, FAR);
        distance[target] = 0;
        Deque<Integer> pending = new ArrayDeque<>(List.of(target));
        while (!pending.isEmpty()) {
            int zone = pending.remove();
            for (int before : predecessors[zone]) {
                if (distance[before] == FAR && !suspicion.zones().get(before)) {
                    distance[before] = distance[zone] + 1;
                    pending.add(before);
                }
            }
        }
        return distance;
    }

    private boolean exhaust() {
        while (true) {
            explorer.takeAll();
            Edge next = null;
            boolean canWin = false;
            List<Edge> frontier = explorer.frontier();
            // The last found first, which keeps the walks between steps short.
            for (int i = frontier.size() - 1; i >= 0 && (next == null || !isSuspected(next)); i--) {
                Edge edge = frontier.get(i);
                if (at.canPass(edge) && at.winsAt(edge.to)) {
                    canWin = true;
                } else if ((at.canOpen(edge) || at.canPass(edge))
                        && (next == null || isSuspected(edge) || reward(edge) < reward(next))) {
                    next = edge;
                }
            }
            if (next == null) {
                return !canWin;
            }
            if (at.isShut(next)) {
                explorer.open(next);
            } else {
                explorer.pass(next);
            }
        }
    }

    private int reward(Edge edge) {
        return explorer.isHome(edge.to) ? 0 : at.lyingIn(edge.to, Board.KEY) + at.lyingIn(edge.to, Board.BOMB);
    }

    private boolean isSuspected(Edge edge) {
        return suspicion.zones().get(edge.to) || (!edge.needsOnly(at.items) && edge.needsAny(suspicion.missing()));
    }
}
