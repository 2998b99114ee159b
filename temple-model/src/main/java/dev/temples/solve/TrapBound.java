package dev.temples.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Rules out dead ends without trying orders of play.
 *
 * <p>Opening and taking never revert, so a temple is safe exactly when no play reaches a dead end: a set of zones that
 * the hero can stroll round but never leave, with no loot left, no lock that can be opened, and no win. Either a dead
 * end holds the home, or the hero first sets foot in it by some edge and never leaves it again. Then it holds neither the
 * home nor any zone that every way to that edge passes, since those were visited earlier. So there are only these
 * places to look, each a {@link Pocket}. An edge that can be walked back, or a warp to ground already covered, starts none.
 *
 * <p>Every simplification here and in the pockets admits more dead ends than there are, never fewer.
 */
final class TrapBound {
    private final Search search;
    private final Board board;
    private final Explorer explorer;
    private final Situation at;
    private final Outlook outlook;
    private final Dominators dominators;
    private final int[] stage;
    private final int[] postorder;
    private final boolean[] plenty;
    private @Nullable List<BitSet> surelyHeld;

    TrapBound(Search search, Explorer explorer) {
        this.search = search;
        this.explorer = explorer;
        board = search.board;
        at = explorer.at;
        outlook = new Outlook(at, search.budget);
        int[][] successors = outlook.successors();
        dominators = new Dominators(successors, at.zone);
        stage = Graphs.components(successors);
        postorder = Graphs.postorder(successors, at.zone, at.zone + 1);
        plenty = search.plenty.of(at);
        search.budget.spend(4 * board.size);
    }

    /** A dead end that would hold the home, unless there can be none. */
    Optional<Suspicion> atHome() {
        return pocket(null).suspicion(at.items, at.purse);
    }

    /** Dead ends that would not hold the home: at most one for each edge, and at most this many. */
    List<Suspicion> awayFromHome(int most) {
        List<Suspicion> suspicions = new ArrayList<>();
        for (int i = postorder.length - 1; i >= 0; i--) {
            for (Edge edge : board.exits[postorder[i]]) {
                if (suspicions.size() < most
                        && !edge.reversible
                        && outlook.admits(edge)
                        && !explorer.isHome(edge.to)
                        && !dominators.dominates(edge.to, edge.from)) {
                    Optional<Suspicion> suspicion = pocket(edge).suspicion(heldAfter(edge), leastCarriedInto(edge.to));
                    if (suspicion.isPresent()) {
                        suspicions.add(suspicion.get());
                    }
                }
            }
        }
        return suspicions;
    }

    private Pocket pocket(@Nullable Edge entry) {
        int root = entry == null ? at.zone : entry.to;
        BitSet ground = new BitSet();
        BitSet behindRoot = new BitSet();
        for (int zone : postorder) {
            boolean visitedEarlier = entry != null && (explorer.isHome(zone) || dominators.dominates(zone, entry.from));
            // The hero can stroll round a dead end, so all of it leads back to its root.
            if (stage[zone] == stage[root] && !visitedEarlier) {
                ground.set(zone);
            }
            if (dominators.dominates(root, zone)) {
                behindRoot.set(zone);
            }
        }
        search.budget.spend(1 + postorder.length / 2);
        return new Pocket(search, at, entry, ground, behindRoot, outlook, plenty);
    }

    /** The hero may leave all loot behind, and waste a key on each lock that can be met before this zone. */
    private int[] leastCarriedInto(int zone) {
        int[] carried = at.purse.clone();
        BitSet wasted = new BitSet();
        for (int i = postorder.length - 1; i >= 0 && carried[Board.KEY] + carried[Board.BOMB] > 0; i--) {
            search.budget.spend(1);
            if (dominators.dominates(zone, postorder[i])) {
                continue;
            }
            for (Edge edge : board.exits[postorder[i]]) {
                if (at.isShut(edge) && !wasted.get(edge.lock) && carried[edge.opener] > 0) {
                    wasted.set(edge.lock);
                    carried[edge.opener]--;
                }
            }
        }
        return carried;
    }

    /** The items and badges that every hero who has just passed this edge holds. */
    private BitSet heldAfter(Edge edge) {
        if (surelyHeld == null) {
            surelyHeld = surelyHeld();
        }
        return heldAfter(edge, surelyHeld.get(edge.from));
    }

    private BitSet heldAfter(Edge edge, BitSet before) {
        if (edge.needs.length == 0 && board.badge[edge.to] == Board.NONE) {
            return before;
        }
        BitSet held = (BitSet) before.clone();
        for (int item : edge.needs) {
            held.set(item);
        }
        if (board.badge[edge.to] != Board.NONE) {
            held.set(board.badge[edge.to]);
        }
        return held;
    }

    /** By zone, what every way there shows the hero to hold: starts from everything and strikes out until stable. */
    private List<BitSet> surelyHeld() {
        List<BitSet> held = new ArrayList<>(Collections.nCopies(board.zones, outlook.items));
        held.set(at.zone, at.items);
        for (boolean changed = true; changed; ) {
            changed = false;
            search.budget.spend(board.size);
            for (int i = postorder.length - 1; i >= 0; i--) {
                for (Edge edge : board.exits[postorder[i]]) {
                    BitSet after = heldAfter(edge, held.get(edge.from));
                    if (outlook.admits(edge) && !after.equals(held.get(edge.to))) {
                        BitSet common = (BitSet) after.clone();
                        common.and(held.get(edge.to));
                        changed |= !common.equals(held.set(edge.to, common));
                    }
                }
            }
        }
        return held;
    }
}
