package dev.temples.solve.symbolic;

import java.util.List;

/**
 * One change to a state.
 *
 * @param unless the states in which nothing happens
 * @param values what all others are given, as a conjunction of literals
 * @param additions what is added to their counters
 */
record Update(int unless, int values, List<Addition> additions) {
    /**
     * A change to a count, which may be negative.
     *
     * @param number tells it from all other additions of one search
     */
    record Addition(int number, Counter counter, long amount) {}

    Update(int values) {
        this(Diagrams.FALSE, values, List.of());
    }

    boolean onlyGivesValues() {
        return unless == Diagrams.FALSE && additions.isEmpty();
    }

    /** What the states of a set become. The set must ask nothing of any counter, and neither does the result. */
    int after(Diagrams sets, int set) {
        return sets.or(sets.and(set, unless), sets.after(sets.without(set, unless), values));
    }

    /** The states that it takes into a set. */
    int before(Diagrams sets, int set) {
        int changed = sets.before(set, values);
        for (int i = 0; i < additions.size(); i++) {
            changed = sets.before(changed, additions.get(i));
        }
        return sets.or(sets.and(set, unless), sets.without(changed, unless));
    }
}
