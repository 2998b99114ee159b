package dev.temples.model;

import java.util.Optional;

/**
 * A way between any two rooms, as an entry of a file's {@code passages} describes it.
 *
 * @param bothWays whether it also leads back, through the same lock
 * @param lock a spent item that opens it, or the Boss Key, which is only needed
 */
public record Connection(Position from, Position to, boolean bothWays, Condition needs, Optional<Item> lock) {
    /** A free way from one room to another. */
    public static Connection oneWay(Position from, Position to) {
        return new Connection(from, to, false, Condition.always(), Optional.empty());
    }

    /** A free way in both directions. */
    public static Connection between(Position one, Position other) {
        return new Connection(one, other, true, Condition.always(), Optional.empty());
    }

    /** The same way, barred by this condition. */
    public Connection needing(Condition condition) {
        return new Connection(from, to, bothWays, condition, lock);
    }

    /** The same way, with this lock. */
    public Connection lockedWith(Item item) {
        return new Connection(from, to, bothWays, needs, Optional.of(item));
    }
}
