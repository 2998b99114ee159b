package dev.temples.logic;

/** What a graph asks of its plays, besides that a goal stays in reach. */
public final class Aims {
    /** A win ends the play, and anything may be missed. */
    public static final Aims WIN = new Aims(false, LogicGraph.NONE, LogicGraph.NONE);

    /** Whether play goes on after a win. */
    public final boolean endless;
    /** The pickups that must stay obtainable until the play {@linkplain State#isClosing closes}. None refills. */
    public final int[] unmissable;
    /** For each finale, a pickup that entering it takes. It has no places, and hands out nothing. */
    public final int[] finales;

    public Aims(boolean endless, int[] unmissable, int[] finales) {
        this.endless = endless;
        this.unmissable = unmissable;
        this.finales = finales;
    }
}
