package dev.temples.solve.stages;

import dev.temples.logic.Requirement;
import dev.temples.solve.method.Offer;
import dev.temples.solve.symbolic.Diagrams;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An offer in terms of facts and settings. */
final class StageArc {
    /**
     * Values that an arc gives to the setting.
     *
     * @param fact they are given only if this is new; always, if it is {@link Facts#NONE}
     */
    record Assignment(int fact, int values) {
        boolean appliesTo(int[] counts) {
            return fact == Facts.NONE || counts[fact] == 0;
        }
    }

    /** Null for the step from before the start. */
    final @Nullable Offer offer;

    final int from;
    final int to;
    final Requirement test;

    /** The facts that are true afterwards, apart from those that they imply. */
    final int[] facts;

    final Assignment[] changes;

    StageArc(@Nullable Offer offer, int from, int to, Requirement test, int[] facts, List<Assignment> changes) {
        this.offer = offer;
        this.from = from;
        this.to = to;
        this.test = test;
        this.facts = facts;
        this.changes = changes.toArray(new Assignment[0]);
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

    /** Whether one of some facts is among the new ones. */
    boolean bringsAny(BitSet among, int[] counts) {
        for (int fact : facts) {
            if (counts[fact] == 0 && among.get(fact)) {
                return true;
            }
        }
        return false;
    }

    /** What settings become, for a hero with these counts. */
    int after(Diagrams sets, int allowed, int[] counts) {
        int set = allowed;
        for (Assignment change : changes) {
            set = change.appliesTo(counts) ? sets.after(set, change.values) : set;
        }
        return set;
    }

    /** The settings that become one of a set, whether or not they pass the test. */
    int before(Diagrams sets, int target, int[] counts) {
        int set = target;
        for (int i = changes.length - 1; i >= 0; i--) {
            set = changes[i].appliesTo(counts) ? sets.before(set, changes[i].values) : set;
        }
        return set;
    }
}
