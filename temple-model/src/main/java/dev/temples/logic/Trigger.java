package dev.temples.logic;

/** Effects that the hero may set off as often as they like, or never: one position of a lever, or a button. */
public final class Trigger {
    public final int[] places;
    public final Requirement needs;
    public final Effect[] effects;

    public Trigger(int[] places, Requirement needs, Effect[] effects) {
        this.places = places;
        this.needs = needs;
        this.effects = effects;
    }
}
