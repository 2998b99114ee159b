package dev.temples.solve;

import dev.temples.model.Lock;
import dev.temples.moves.Hero;
import java.util.BitSet;

/** A {@link Hero} in the numbers of a {@link Board}. It is mutable, for speed: copy it to branch. */
final class Situation {
    final Board board;
    final BitSet opened;
    final BitSet taken;
    final BitSet items;
    /** Keys and Bombs in hand, by {@link Board#KEY} and {@link Board#BOMB}. */
    final int[] purse;

    int zone;

    Situation(Board board, Hero hero) {
        this.board = board;
        opened = new BitSet();
        taken = new BitSet();
        items = new BitSet();
        purse = new int[Board.OPENERS];
        zone = board.zoneOf[board.roomNumber(hero.position())];
        for (Stash stash : board.stashes) {
            if (hero.taken().contains(board.position(stash.room))) {
                take(stash);
            }
        }
        for (Lock lock : hero.opened()) {
            opened.set(lock.index());
            purse[lock.isCrackedWall() ? Board.BOMB : Board.KEY]--;
        }
        items.set(Board.BOSS_BADGE, hero.enteredBossRoom());
        items.set(Board.MASTER_BADGE, hero.enteredMasterRoom());
    }

    Situation(Situation other) {
        board = other.board;
        opened = (BitSet) other.opened.clone();
        taken = (BitSet) other.taken.clone();
        items = (BitSet) other.items.clone();
        purse = other.purse.clone();
        zone = other.zone;
    }

    boolean isShut(Edge edge) {
        return edge.lock != Edge.NO_LOCK && !opened.get(edge.lock);
    }

    boolean canOpen(Edge edge) {
        return isShut(edge) && purse[edge.opener] > 0;
    }

    /** Whether the edge's lock, if it has one, is open or can be paid for. */
    boolean canAfford(Edge edge) {
        return !isShut(edge) || canOpen(edge);
    }

    boolean canPass(Edge edge) {
        return !isShut(edge) && edge.needsOnly(items);
    }

    /** Whether the hero can pass and nothing comes of it: no badge, and no end of the run. */
    boolean canStroll(Edge edge) {
        return canPass(edge) && !earnsBadge(edge.to) && !winsAt(edge.to);
    }

    boolean earnsBadge(int target) {
        return board.badge[target] != Board.NONE && !items.get(board.badge[target]);
    }

    boolean winsAt(int target) {
        return board.isExit[target]
                && (items.get(Board.BOSS_BADGE) || board.badge[target] == Board.BOSS_BADGE)
                && (items.get(Board.MASTER_BADGE) || board.badge[target] == Board.MASTER_BADGE);
    }

    boolean hasWon() {
        return winsAt(zone);
    }

    /** The keys or Bombs that are still lying in a zone. */
    int lyingIn(int target, int opener) {
        int count = 0;
        for (Stash stash : board.stashesIn[target]) {
            count += taken.get(stash.index) ? 0 : stash.gain[opener];
        }
        return count;
    }

    /** Whether the step is legal for a hero who stands where it starts. */
    boolean allows(Step step) {
        if (hasWon()) {
            return false;
        }
        if (step instanceof Step.Go go) {
            return canPass(go.edge());
        }
        return step instanceof Step.Open open ? canOpen(open.edge()) : !taken.get(((Step.Take) step).stash().index);
    }

    void apply(Step step) {
        if (step instanceof Step.Go go) {
            zone = go.edge().to;
            if (board.badge[zone] != Board.NONE) {
                items.set(board.badge[zone]);
            }
        } else if (step instanceof Step.Open open) {
            opened.set(open.edge().lock);
            purse[open.edge().opener]--;
        } else {
            take(((Step.Take) step).stash());
        }
    }

    private void take(Stash stash) {
        taken.set(stash.index);
        purse[Board.KEY] += stash.gain[Board.KEY];
        purse[Board.BOMB] += stash.gain[Board.BOMB];
        for (int item : stash.items) {
            items.set(item);
        }
    }
}
