package dev.temples.logic;

/** Something that happens with no choice: a switch is set, or a pickup is taken unless it is gone already. */
public final class Effect {
    /** No effects. */
    public static final Effect[] NONE = {};

    /** The switch, or the pickup. */
    public final int subject;
    /** The switch's new state; negative for a pickup. */
    public final int state;

    private Effect(int subject, int state) {
        this.subject = subject;
        this.state = state;
    }

    /** Puts a switch into a state. */
    public static Effect set(int index, int state) {
        return new Effect(index, state);
    }

    /** Takes a pickup, which must have no cost and no requirement. */
    public static Effect take(int pickup) {
        return new Effect(pickup, -1);
    }

    /** Whether it takes a pickup. */
    public boolean isTake() {
        return state < 0;
    }
}
