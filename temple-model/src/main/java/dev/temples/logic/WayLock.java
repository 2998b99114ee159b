package dev.temples.logic;

/** A lock on ways. It is opened once, and stays open. */
public final class WayLock {
    /** The spent item that opening uses up, or {@link LogicGraph#FREE}. */
    public final int cost;
    /** How many of {@link #cost} it takes; 0 if it is free. */
    public final int price;
    /** The places from which it can be opened, whatever else bars its ways. */
    public final int[] places;

    /** One with a price of one. */
    public WayLock(int cost, int[] places) {
        this(cost, 1, places);
    }

    public WayLock(int cost, int price, int[] places) {
        this.cost = cost;
        this.price = cost == LogicGraph.FREE ? 0 : price;
        this.places = places;
    }
}
