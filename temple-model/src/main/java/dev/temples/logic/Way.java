package dev.temples.logic;

/** A step from one place to another, in one direction. */
public final class Way {
    public final int from;
    public final int to;
    /** The locks that must all be open. Other ways may have them too. */
    public final int[] locks;
    /** What must hold before the step. */
    public final Requirement needs;
    /** What happens on arriving, in order. */
    public final Effect[] effects;

    public Way(int from, int to, int[] locks, Requirement needs, Effect[] effects) {
        this.from = from;
        this.to = to;
        this.locks = locks;
        this.needs = needs;
        this.effects = effects;
    }

    /** The same, asking for something else. */
    public Way withNeeds(Requirement other) {
        return new Way(from, to, locks, other, effects);
    }

    /** Whether nothing bars it and nothing happens on it. */
    public boolean isPlain() {
        return locks.length == 0 && needs == Requirement.ALWAYS && effects.length == 0;
    }
}
