package dev.temples.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What must hold for the hero to pass a door, or to use what a room offers.  */
public sealed interface Condition {
    /** The hero has at least this many of an item, and pays nothing. */
    record Has(Item item, int count) implements Condition {
        /** Refuses a count below 1. */
        public Has {
            if (count < 1) {
                throw new IllegalArgumentException("A condition counts from 1, not " + count);
            }
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Has that && item.equals(that.item) && count == that.count;
        }

        @Override
        public int hashCode() {
            return item.hashCode() + count;
        }
    }

    /** A switch is in one of these states. */
    record SwitchIs(String switchName, List<String> states) implements Condition {
        /** Copies the list. */
        public SwitchIs {
            states = List.copyOf(states);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SwitchIs that && switchName.equals(that.switchName) && states.equals(that.states);
        }

        @Override
        public int hashCode() {
            return switchName.hashCode() * 31 + states.hashCode();
        }
    }

    /** The loot of a map with this {@link Thing#id} has been taken, or the switch with it used. */
    record Used(String thing) implements Condition {}

    /** The part does not hold. */
    record Not(Condition part) implements Condition {}

    /** At least this many of the parts hold. With a count of 1 that is any of them. */
    record AtLeast(int count, List<Condition> parts) implements Condition {
        private static final Condition ALWAYS = new AtLeast(0, List.of());

        /** Copies the list. */
        public AtLeast {
            parts = List.copyOf(parts);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof AtLeast that && count == that.count && parts.equals(that.parts);
        }

        @Override
        public int hashCode() {
            return parts.hashCode() + count;
        }
    }

    /** Asks for nothing. */
    static Condition always() {
        return AtLeast.ALWAYS;
    }

    /** The hero has this kept item. */
    static Condition has(Item item) {
        return new Has(item, 1);
    }

    /** The hero has at least this many of an item. */
    static Condition has(Item item, int count) {
        return new Has(item, count);
    }

    /** The switch is in one of these states. */
    static Condition switchIs(String switchName, String... states) {
        return new SwitchIs(switchName, List.of(states));
    }

    /** This does not hold. */
    static Condition not(Condition part) {
        return new Not(part);
    }

    /** Each holds. One part is that part itself. */
    static Condition all(List<Condition> parts) {
        return atLeast(parts.size(), parts);
    }

    /** One holds. With no parts it never does. */
    static Condition any(List<Condition> parts) {
        return atLeast(1, parts);
    }

    /** This many hold. One of one part is that part itself. */
    static Condition atLeast(int count, List<Condition> parts) {
        return count == 1 && parts.size() == 1 ? parts.get(0) : new AtLeast(count, parts);
    }

    /** Whether it asks for nothing. */
    default boolean isAlways() {
        return this instanceof AtLeast group && group.count() <= 0;
    }

    /** This and another. */
    default Condition and(Condition other) {
        return isAlways() ? other : other.isAlways() ? this : all(List.of(this, other));
    }

    /** The tests of items, switches and things that it is made of, in order, be they negated or not. */
    default List<Condition> leaves() {
        if (this instanceof Not not) {
            return not.part().leaves();
        }
        if (!(this instanceof AtLeast group)) {
            return List.of(this);
        }
        if (group.parts().isEmpty()) {
            return List.of();
        }
        List<Condition> leaves = new ArrayList<>();
        for (Condition part : group.parts()) {
            leaves.addAll(part.leaves());
        }
        return leaves;
    }
}
