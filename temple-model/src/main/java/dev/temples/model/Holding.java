package dev.temples.model;

import java.util.Optional;

/**
 * How the hero holds a spent item.
 *
 * @param max the most that they hold; what is taken or brought beyond it is lost
 * @param wastable whether they may use one up for nothing, at any time
 */
public record Holding(Item item, Optional<Integer> max, boolean wastable) {
    /** Refuses a max below 1 or above {@link Amount#MAX}. */
    public Holding {
        if (max.orElse(1) < 1 || max.orElse(1) > Amount.MAX) {
            throw new IllegalArgumentException("A max is from 1 to " + Amount.MAX + ", not " + max.orElse(1));
        }
    }

    /** An item with no max, which cannot be wasted. */
    public static Holding of(Item item) {
        return new Holding(item, Optional.empty(), false);
    }

    /** The same, with this max. */
    public Holding upTo(int most) {
        return new Holding(item, Optional.of(most), wastable);
    }

    /** The same, but wastable. */
    public Holding thatCanBeWasted() {
        return new Holding(item, max, true);
    }
}
