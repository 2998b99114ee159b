package dev.temples.solve.symbolic;

import dev.temples.logic.Action;

/** One action, made from one zone, as a map between sets of states. */
final class Transition {
    final Action action;
    /** Where in the zone it is made; negative if it can be made anywhere. */
    final int place;

    final int from;
    final int to;
    /** The states that allow it. */
    final int guard;
    /** The same without what it costs. */
    final int guardIfFree;
    /** Pairs in order: the states in which nothing happens, and the values that all others are given. */
    private final int[] updates;

    Transition(Action action, int place, int from, int to, int guard, int guardIfFree, int[] updates) {
        this.action = action;
        this.place = place;
        this.from = from;
        this.to = to;
        this.guard = guard;
        this.guardIfFree = guardIfFree;
        this.updates = updates;
    }

    /** What the states of a set become, all of which must allow it. */
    int after(Diagrams sets, int allowed) {
        int set = allowed;
        for (int i = 0; i < updates.length; i += 2) {
            int unchanged = sets.and(set, updates[i]);
            set = sets.or(unchanged, sets.after(sets.without(set, updates[i]), updates[i + 1]));
        }
        return set;
    }

    /** The states from which it leads into a set. */
    int before(Diagrams sets, int target) {
        int set = target;
        for (int i = updates.length - 2; i >= 0; i -= 2) {
            int unchanged = sets.and(set, updates[i]);
            set = sets.or(unchanged, sets.without(sets.before(set, updates[i + 1]), updates[i]));
        }
        return sets.and(guard, set);
    }
}
