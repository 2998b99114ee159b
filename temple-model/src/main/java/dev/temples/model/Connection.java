package dev.temples.model;

import java.util.List;
import java.util.Optional;

/**
 * A way between any two rooms, as an entry of a file's {@code passages} describes it.
 *
 * @param bothWays whether it also leads back, through the same lock
 * @param lock a spent item that opens it, or the Boss Key, which is only needed
 * @param price how many of that item opening takes
 * @param onPass what is set whenever the hero goes through, either way
 */
public record Connection(
        Position from,
        Position to,
        boolean bothWays,
        Condition needs,
        Optional<Item> lock,
        int price,
        List<Setting> onPass) {
    /** Copies the list. */
    public Connection {
        onPass = List.copyOf(onPass);
    }

    /** A way that sets nothing, and whose lock takes one item. */
    public Connection(Position from, Position to, boolean bothWays, Condition needs, Optional<Item> lock) {
        this(from, to, bothWays, needs, lock, 1, List.of());
    }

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
        return new Connection(from, to, bothWays, condition, lock, price, onPass);
    }

    /** The same way, with this lock. */
    public Connection lockedWith(Item item) {
        return lockedWith(Amount.one(item));
    }

    /** The same way, with a lock that takes this much at once. */
    public Connection lockedWith(Amount amount) {
        return new Connection(from, to, bothWays, needs, Optional.of(amount.item()), amount.count(), onPass);
    }

    /** The same way, which sets these switches whenever the hero goes through. */
    public Connection setting(List<Setting> settings) {
        return new Connection(from, to, bothWays, needs, lock, price, settings);
    }
}
