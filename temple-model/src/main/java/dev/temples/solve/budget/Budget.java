package dev.temples.solve.budget;

/** Counts a search's steps, each about one look at a place or a way, and stops it when they are used up. */
public final class Budget {
    /** Unwinds a search that has no steps left. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Exhausted() {
            super(null, null, false, false);
        }
    }

    private final long limit;
    private long spent;

    /** A budget of this many steps. */
    public Budget(long limit) {
        this.limit = limit;
    }

    /** For work that cannot run away. */
    public static Budget unlimited() {
        return new Budget(Long.MAX_VALUE);
    }

    /**
     * Counts steps.
     *
     * @throws Exhausted if they are more than were left
     */
    public void spend(long steps) {
        spent += steps;
        if (spent > limit) {
            throw new Exhausted();
        }
    }

    /** The steps counted so far. */
    public long spent() {
        return spent;
    }

    /** The steps that may still be spent. */
    public long left() {
        return Math.max(0, limit - spent);
    }
}
