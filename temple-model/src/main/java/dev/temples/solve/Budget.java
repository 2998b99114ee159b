package dev.temples.solve;

/** Counts a search's steps, each about one look at a zone or a passage, and stops it when they are used up. */
final class Budget {
    /** Unwinds a search that has no steps left. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exhausted() {
            super(null, null, false, false);
        }
    }

    private final long limit;
    private long spent;

    Budget(long limit) {
        this.limit = limit;
    }

    /** For work that cannot run away. */
    static Budget unlimited() {
        return new Budget(Long.MAX_VALUE);
    }

    void spend(int steps) {
        spent += steps;
        if (spent > limit) {
            throw new Exhausted();
        }
    }

    long spent() {
        return spent;
    }
}
