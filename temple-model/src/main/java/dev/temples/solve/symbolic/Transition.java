package dev.temples.solve.symbolic;

import dev.temples.logic.Action;

/** One action, made from one zone, as a map between sets of states. */
final class Transition {
    final Action action;
    /** How often it is made in a row. */
    final int times;
    /** Where in the zone it is made; negative if it can be made anywhere. */
    final int place;

    final int from;
    final int to;
    /** The states that allow it. */
    final int guard;
    /** The same without what it costs. */
    final int guardIfPaid;
    /** That with any value of each counter. */
    final int guardIfFree;

    private final Update[] updates;

    Transition(
            Action action,
            int times,
            int place,
            int from,
            int to,
            int guard,
            int guardIfPaid,
            int guardIfFree,
            Update[] updates) {
        this.action = action;
        this.times = times;
        this.place = place;
        this.from = from;
        this.to = to;
        this.guard = guard;
        this.guardIfPaid = guardIfPaid;
        this.guardIfFree = guardIfFree;
        this.updates = updates;
    }

    /** What the states of a set become, all of which must allow it. The set must ask nothing of any counter. */
    int after(Diagrams sets, int allowed) {
        int set = allowed;
        for (Update update : updates) {
            set = update.after(sets, set);
        }
        return set;
    }

    /** The states from which it leads into a set. */
    int before(Diagrams sets, int target) {
        return sets.and(guard, beforeIfAllowed(sets, target));
    }

    /** The same, with states that do not allow it. */
    int beforeIfAllowed(Diagrams sets, int target) {
        int set = target;
        for (int i = updates.length - 1; i >= 0; i--) {
            set = updates[i].before(sets, set);
        }
        return set;
    }
}
