package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What keeps the hero from one thing. With neither a barrier nor a source in sight, no way leads to any source.
 *
 * @param sought the item, switch's state or use of a thing that is wanted; empty for the {@link LostPlay#aim} itself
 * @param sources all that could still give it, the one that the rest speaks of first
 * @param barrier the way that shuts them off. If nothing is lacking, it is a shortcut that opens from beyond.
 * @param inSight whether the hero can stand at the first source
 * @param room where the lack is felt: before the barrier, or at the source. With neither, where the sought is wanted.
 * @param needs what the barrier, or the source in sight, asks for in vain
 * @param price what it takes that the hero cannot pay
 * @param unmet the single tests that fail, with the price as one; all of them if they fail only together
 * @param spoiler where the hero can have the sought state of a switch, the way to {@code room} that does not let it last
 */
public record Obstacle(
        Optional<Condition> sought,
        List<Thing> sources,
        Optional<Passage> barrier,
        boolean inSight,
        Position room,
        Condition needs,
        Optional<Condition.Has> price,
        List<Condition> unmet,
        Optional<Passage> spoiler) {

    /** Whether anything is lacking. */
    public boolean lacks() {
        return !needs.isAlways() || price.isPresent();
    }

    /** What else it asks for, which is not to blame. */
    Condition rest() {
        Condition asked = barrier.isPresent()
                ? barrier.get().condition()
                : inSight ? sources.get(0).condition() : needs;
        List<Condition> rest = new ArrayList<>(ConditionParts.conjuncts(asked));
        rest.removeAll(ConditionParts.conjuncts(needs));
        return spoiler.isPresent() ? Condition.always() : Condition.all(rest);
    }

    /** Whether what is sought lies behind a barrier that asks for that very thing. */
    public boolean isBehindItsOwnDoor() {
        for (Condition test : barrier.isPresent() && sought.isPresent() ? unmet : List.<Condition>of()) {
            if (test.equals(sought.get())
                    || (test instanceof Condition.Has has
                            && sought.get() instanceof Condition.Has other
                            && has.item().equals(other.item()))) {
                return true;
            }
        }
        return false;
    }
}
