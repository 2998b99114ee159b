package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What keeps the hero from one thing. With neither a barrier nor a source in sight, no way leads to any source.
 *
 * @param sought the item, switch's state or use of a thing that is wanted; empty for the {@link Impasse#aim} itself
 * @param sources all that could still give it, and cannot be used
 * @param barrier the passage that shuts them off
 * @param inSight one of them that the hero can stand at
 * @param lack what the barrier, or the source in sight, asks for in vain. A spent item is a {@link Condition.Has}. A
 *     barrier without one is a shortcut that opens from beyond.
 */
public record Obstacle(
        Optional<Condition> sought,
        List<Source> sources,
        Optional<Passage> barrier,
        Optional<Source> inSight,
        Optional<Condition> lack) {

    /** The room in which the lack is felt. */
    public Optional<Position> room(Reach reach) {
        if (inSight.isPresent()) {
            for (Position room : inSight.get().rooms()) {
                if (reach.has(room)) {
                    return Optional.of(room);
                }
            }
        }
        return barrier.isPresent() ? Optional.of(barrier.get().from()) : Optional.empty();
    }

    /** The single tests in {@link #lack} that fail; all of them if they fail only together. */
    public List<Condition> unmet(Reach reach) {
        if (lack.isEmpty()) {
            return List.of();
        }
        List<Condition> unmet = new ArrayList<>();
        for (Condition leaf : lack.get().leaves()) {
            if (!reach.meets(room(reach).orElseThrow(), leaf)) {
                unmet.add(leaf);
            }
        }
        return unmet.isEmpty() ? lack.get().leaves() : unmet;
    }
}
