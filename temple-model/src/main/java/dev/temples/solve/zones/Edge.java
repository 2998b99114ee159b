package dev.temples.solve.zones;

import static dev.temples.solve.zones.ZoneGraph.NONE;

import org.jspecify.annotations.Nullable;

/** A way of a {@link ZoneGraph}. Its lock can be opened from its start whether or not its need holds. */
public final class Edge {
    /** What the caller of {@link ZoneGraphBuilder} knows it by; {@link ZoneGraph#NONE} if the builder added it. */
    public final int handle;

    public final int fromPlace;
    public final int toPlace;
    public final Need need;
    /** The stash at its end that opening its lock takes at once, where it stands for a pickup with a cost. */
    public final @Nullable Stash purchase;

    /** Or {@link ZoneGraph#NONE}. This and the fields below are settled while the graph is built. */
    public int lock;
    /** The spent item that opens its lock. */
    public int cost;

    public int from;
    public int to;
    /** Whether a hero who has just passed can always turn round. */
    public boolean reversible;
    /** Whether, more than that, a way back is passable whenever it is. A doorway's way out is only reversible. */
    public boolean twoWay;
    /** A fact that it needs and that only the zone at its end gives, as at the far side of a shortcut. */
    int factFromEnd = NONE;

    Edge(int handle, int fromPlace, int toPlace, int lock, int cost, Need need, @Nullable Stash purchase) {
        this.handle = handle;
        this.fromPlace = fromPlace;
        this.toPlace = toPlace;
        this.lock = lock;
        this.cost = cost;
        this.need = need;
        this.purchase = purchase;
    }

    boolean isFree() {
        return lock == NONE && need.isAlways();
    }
}
