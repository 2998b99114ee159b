package dev.temples.logic;

/** What can be taken once. */
public final class Pickup {
    /** The places from which the hero may choose to take it. There are none if only an {@link Effect} takes it. */
    public final int[] places;

    public final Requirement needs;
    /** The spent item that taking uses one of, before anything is handed out, or {@link LogicGraph#FREE}. */
    public final int cost;
    /** The spent items that it hands out, one entry for each. */
    public final int[] spent;
    /** The kept items that it hands out, one entry for each. */
    public final int[] kept;
    /** The spent items that never run out from then on. */
    public final int[] unlimited;
    /** The switches that taking sets. None of these takes a pickup. */
    public final Effect[] effects;

    public Pickup(
            int[] places, Requirement needs, int cost, int[] spent, int[] kept, int[] unlimited, Effect[] effects) {
        this.places = places;
        this.needs = needs;
        this.cost = cost;
        this.spent = spent;
        this.kept = kept;
        this.unlimited = unlimited;
        this.effects = effects;
    }
}
