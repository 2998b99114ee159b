package dev.temples.logic;

/**
 * A move on a graph.
 *
 * @param index the way, pickup, lock, trigger, restart or spent item
 */
public record Action(Kind kind, int index) {
    /** What the move does. */
    public enum Kind {
        GO,
        TAKE,
        OPEN,
        TRIGGER,
        RESTART,
        WASTE
    }

    /** The first restart, which is the only one of a {@linkplain LogicGraph#isBasic basic} graph. */
    public static final Action RESTART = new Action(Kind.RESTART, 0);

    /** Takes a way. */
    public static Action go(int way) {
        return new Action(Kind.GO, way);
    }

    /** Takes a pickup. */
    public static Action take(int pickup) {
        return new Action(Kind.TAKE, pickup);
    }

    /** Opens a lock. */
    public static Action open(int lock) {
        return new Action(Kind.OPEN, lock);
    }

    /** Sets off a trigger. */
    public static Action trigger(int trigger) {
        return new Action(Kind.TRIGGER, trigger);
    }

    /** Makes a restart. */
    public static Action restart(int restart) {
        return new Action(Kind.RESTART, restart);
    }

    /** Uses up one of a spent item for nothing. */
    public static Action waste(int item) {
        return new Action(Kind.WASTE, item);
    }
}
