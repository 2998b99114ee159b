package dev.temples.logic;

/** A lock on ways. It is opened once, and stays open. */
public final class WayLock {
    /** The spent item that opening uses one of, or {@link LogicGraph#FREE}. */
    public final int cost;
    /** The places from which it can be opened, whatever else bars its ways. */
    public final int[] places;

    public WayLock(int cost, int[] places) {
        this.cost = cost;
        this.places = places;
    }
}
