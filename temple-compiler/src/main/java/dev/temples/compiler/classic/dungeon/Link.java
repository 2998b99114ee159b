package dev.temples.compiler.classic.dungeon;

import dev.temples.model.Keyword;
import dev.temples.model.Position;
import java.util.Optional;

/**
 * A way from a cell to another that need not be its neighbour.
 *
 * @param kind how the hero travels
 * @param to the cell that it lands in
 * @param lock what bars leaving from this end
 */
public record Link(Kind kind, Position to, Optional<Lock> lock) {
    /** How the hero travels. The keyword is the link's key in a cell. */
    public enum Kind implements Keyword {
        STAIRS,
        HOLE,
        TELEPORT
    }

    /** The key that a link needs. */
    public enum Lock implements Keyword {
        SMALL_KEY,
        BIG_KEY
    }

    /** A link with no lock. */
    public static Link free(Kind kind, Position to) {
        return new Link(kind, to, Optional.empty());
    }

    /** Whether this lock bars it. */
    public boolean needs(Lock key) {
        return lock.isPresent() && lock.get() == key;
    }
}
