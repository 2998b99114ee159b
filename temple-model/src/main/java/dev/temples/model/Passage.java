package dev.temples.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One way out of a room, with the rules of both its ends applied. A door that works both ways is two passages.
 *
 * @param from the room that it leaves
 * @param to the room that it reaches
 * @param kind how the hero travels
 * @param direction the side that it leaves by; only a door or a step has one
 * @param locks what must be opened first. There are several only where the doors of a map overlap.
 * @param condition all else that must hold, the need for the Boss Key included
 * @param things on a map, the warp that it rides or the things that it enters, then those that landing sets off
 * @param step on a map, the step that it is
 * @param onPass what going through a {@link Connection} sets
 */
public record Passage(
        Position from,
        Position to,
        Kind kind,
        Optional<Direction> direction,
        List<Lock> locks,
        Condition condition,
        List<Thing> things,
        Optional<Step> step,
        List<Setting> onPass) {

    /** How the hero travels. A cracked wall is a door with a lock that a Bomb opens. */
    public enum Kind implements Keyword {
        DOOR,
        STAIRS,
        TELEPORT,
        PIT,
        /** A {@link Connection}. */
        PASSAGE,
        /** A {@link Step} on a map. */
        STEP,
        /** A warp on a map that the hero chooses to ride. */
        WARP
    }

    /** Copies the lists. */
    public Passage {
        locks = List.copyOf(locks);
        things = List.copyOf(things);
        onPass = List.copyOf(onPass);
    }

    /** The cell or tile that it enters. That lies in {@link #to}, unless an automatic warp carries the hero on. */
    public Position next() {
        return step.isPresent() ? step.get().toTile() : to;
    }

    /** The first of its {@link #locks}. */
    public Optional<Lock> lock() {
        return locks.isEmpty() ? Optional.empty() : Optional.of(locks.get(0));
    }

    /** The items that its {@link #condition} cannot do without. The condition may ask for more. */
    public List<Item> needs() {
        if (condition.isAlways()) {
            return List.of();
        }
        Set<Item> items = new LinkedHashSet<>();
        addNeeded(condition, items);
        return List.copyOf(items);
    }

    private static void addNeeded(Condition condition, Set<Item> items) {
        if (condition instanceof Condition.Has has) {
            items.add(has.item());
        } else if (condition instanceof Condition.AtLeast group
                && group.count() == group.parts().size()) {
            for (Condition part : group.parts()) {
                addNeeded(part, items);
            }
        }
    }

    /** On a map, the first warp among its {@link #things}: the one that it rides or falls into. */
    public Optional<Thing> warp() {
        for (Thing thing : things) {
            if (thing.kind() == Thing.Kind.WARP) {
                return Optional.of(thing);
            }
        }
        return Optional.empty();
    }

    /** Whether nothing bars it. */
    public boolean isFree() {
        return locks.isEmpty() && condition.isAlways();
    }

    /** Whether it leads through a cracked wall. */
    public boolean isCrackedWall() {
        return !locks.isEmpty() && locks.get(0).isCrackedWall();
    }

    /** What a sentence calls it, such as {@code north door} or {@code stairs}. */
    public String title() {
        if (direction.isEmpty() || kind == Kind.STEP) {
            return kind.keyword();
        }
        return direction.get().keyword() + (isCrackedWall() ? " cracked wall" : " door");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Passage that
                        && from.equals(that.from)
                        && to.equals(that.to)
                        && kind == that.kind
                        && direction.equals(that.direction)
                        && locks.equals(that.locks)
                        && condition.equals(that.condition)
                        && things.equals(that.things)
                        && step.equals(that.step)
                        && onPass.equals(that.onPass));
    }

    @Override
    public int hashCode() {
        return from.hashCode() * 31 + to.hashCode();
    }
}
