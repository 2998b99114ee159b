package dev.temples.solve.symbolic;

import dev.temples.solve.method.Offer;
import java.util.List;

/**
 * An offer as a map between sets of states.
 *
 * @param times how often it is made in a row
 * @param guard the states that allow it
 * @param guardIfPaid the same without what it costs
 * @param guardIfFree that with any value of each counter
 */
record Transition(Offer offer, int times, int guard, int guardIfPaid, int guardIfFree, List<Update> updates) {
    int from() {
        return offer.from();
    }

    int to() {
        return offer.to();
    }

    /** What the states of a set become, all of which must allow it. The set must ask nothing of any counter. */
    int after(Diagrams sets, int allowed) {
        int set = allowed;
        for (Update update : updates) {
            set = update.after(sets, set);
        }
        return set;
    }

    /** The states from which it leads into a set, whether or not they allow it. */
    int before(Diagrams sets, int target) {
        int set = target;
        for (int i = updates.size() - 1; i >= 0; i--) {
            set = updates.get(i).before(sets, set);
        }
        return set;
    }
}
