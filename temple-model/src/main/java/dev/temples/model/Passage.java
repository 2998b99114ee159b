package dev.temples.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One way out of a room, with the rules of both its ends applied. A door that works both ways is two passages.
 *
 * @param from the room that it leaves
 * @param to the room that it reaches
 * @param kind how the hero travels
 * @param direction the side that it leaves by; only a door has one
 * @param lock what must be opened first
 * @param needs the kept items that must be held, the Boss Key among them
 */
public record Passage(
        Position from, Position to, Kind kind, Optional<Direction> direction, Optional<Lock> lock, List<Item> needs) {

    /** How the hero travels. A cracked wall is a door with a lock that a Bomb opens. */
    public enum Kind implements Keyword {
        DOOR,
        STAIRS,
        TELEPORT,
        PIT
    }

    /** Copies the list. */
    public Passage {
        needs = List.copyOf(needs);
    }

    /** Whether nothing bars it. */
    public boolean isFree() {
        return lock.isEmpty() && needs.isEmpty();
    }

    /** Whether it leads through a cracked wall. */
    public boolean isCrackedWall() {
        return lock.isPresent() && lock.get().isCrackedWall();
    }

    /** What a sentence calls it, such as {@code north door} or {@code stairs}. */
    public String title() {
        if (direction.isEmpty()) {
            return kind.keyword();
        }
        return direction.get().keyword() + (isCrackedWall() ? " cracked wall" : " door");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Passage that
                && from.equals(that.from)
                && to.equals(that.to)
                && kind == that.kind
                && direction.equals(that.direction)
                && lock.equals(that.lock)
                && needs.equals(that.needs);
    }

    @Override
    public int hashCode() {
        return from.hashCode() * 31 + to.hashCode();
    }
}
