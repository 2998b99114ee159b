package dev.temples.solve.stages;

import dev.temples.solve.method.Offer;
import dev.temples.solve.symbolic.Diagrams;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An action from one zone, in terms of facts and settings. */
final class Arc {
    /**
     * Values that an arc gives to the setting.
     *
     * @param fact they are given only if this is new; always, if it is {@link Facts#NONE}
     */
    record Change(int fact, int values) {}

    /** Null for the step from before the start. */
    final @Nullable Offer offer;

    final int from;
    final int to;
    final Test test;
    /** The facts that are true afterwards, apart from those that they imply. */
    final int[] facts;

    final Change[] changes;

    Arc(@Nullable Offer offer, int from, int to, Test test, int[] facts, List<Change> changes) {
        this.offer = offer;
        this.from = from;
        this.to = to;
        this.test = test;
        this.facts = facts;
        this.changes = changes.toArray(new Change[0]);
    }

    /** Whether it brings a fact that is not among these counts. */
    boolean isNewTo(int[] counts) {
        for (int fact : facts) {
            if (counts[fact] == 0) {
                return true;
            }
        }
        return false;
    }

    /** What settings become, for a hero with these counts. */
    int after(Diagrams sets, int allowed, int[] counts) {
        int set = allowed;
        for (Change change : changes) {
            set = change.fact == Facts.NONE || counts[change.fact] == 0 ? sets.after(set, change.values) : set;
        }
        return set;
    }

    /** The settings that become one of a set, whether or not they pass the test. */
    int before(Diagrams sets, int target, int[] counts) {
        int set = target;
        for (int i = changes.length - 1; i >= 0; i--) {
            Change change = changes[i];
            set = change.fact == Facts.NONE || counts[change.fact] == 0 ? sets.before(set, change.values) : set;
        }
        return set;
    }
}
