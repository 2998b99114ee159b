package dev.temples.solve;

import dev.temples.model.Lock;
import dev.temples.model.Passage;
import java.util.BitSet;

/** A passage in the numbers of a {@link Board}. */
final class Edge {
    static final int NO_LOCK = -1;

    final Passage passage;
    final int fromRoom;
    final int toRoom;
    final int from;
    final int to;
    final int lock;
    /** {@link Board#KEY} or {@link Board#BOMB}, where there is a lock. */
    final int opener;

    final int[] needs;
    /** Whether a hero who has just passed can always turn round. Set once, while the board is made. */
    boolean reversible;

    Edge(Passage passage, int fromRoom, int toRoom, int[] zoneOf, int[] needs) {
        this.passage = passage;
        this.fromRoom = fromRoom;
        this.toRoom = toRoom;
        this.needs = needs;
        from = zoneOf[fromRoom];
        to = zoneOf[toRoom];
        Lock barrier = passage.lock().orElse(null);
        lock = barrier == null ? NO_LOCK : barrier.index();
        opener = barrier != null && barrier.isCrackedWall() ? Board.BOMB : Board.KEY;
    }

    boolean needsOnly(BitSet items) {
        for (int item : needs) {
            if (!items.get(item)) {
                return false;
            }
        }
        return true;
    }

    boolean needsAny(BitSet items) {
        for (int item : needs) {
            if (items.get(item)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it matters between zones. Inside one, only a lock does, since it still eats a key. */
    boolean matters() {
        return from != to || lock != NO_LOCK;
    }
}
