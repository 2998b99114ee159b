package dev.temples.explain;

import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Mechanic;
import dev.temples.model.RoomType;
import dev.temples.model.Thing;
import dev.temples.world.TempleGraph;
import java.util.List;
import java.util.Optional;

/** What a stuck hero is after. */
public enum Aim {
    BOSS_KEY("the Boss Key"),
    BOSS("the boss room"),
    MASTER_ROOM("the Master Room"),
    EXIT("the way out"),
    GOAL("the goal"),
    /** The entrance of an endless temple with no goal. */
    HOME("the entrance"),
    LOOT("the loot");

    final String title;

    Aim(String title) {
        this.title = title;
    }

    /** The first thing that a win takes and this hero has not got. */
    static Aim of(Reach reach) {
        if (reach.temple.hasGoal()) {
            return reach.temple.mechanicsInUse().contains(Mechanic.GOAL) ? GOAL : HOME;
        } else if (misses(reach, RoomType.BOSS, TempleGraph.ENTERED_BOSS_ROOM)) {
            return BOSS;
        }
        return misses(reach, RoomType.MASTER, TempleGraph.ENTERED_MASTER_ROOM) ? MASTER_ROOM : EXIT;
    }

    private static boolean misses(Reach reach, RoomType type, int mark) {
        return !reach.bound.start.isTaken(mark)
                && reach.temple.rooms(type).stream().noneMatch(room -> reach.has(room.position()));
    }

    /** What keeps the hero from this part of a win, or from the Boss Key where that must come first. */
    Obstacle obstacle(Reach reach, Blame blame) {
        List<Thing> targets = switch (this) {
            case BOSS -> reach.sources.entering(RoomType.BOSS);
            case MASTER_ROOM -> reach.sources.entering(RoomType.MASTER);
            default -> reach.sources.ofKind(Thing.Kind.GOAL);
        };
        Obstacle first = blame.obstacle(Optional.empty(), targets, reach.standing());
        if (reach.temple.hasGoal() || first.barrier().isEmpty() || reach.most(Item.BOSS_KEY, first.room()) > 0) {
            return first;
        }
        Condition key = Condition.has(Item.BOSS_KEY);
        List<Thing> keys = reach.sources.helping(key, first.room());
        Obstacle toKey = keys.isEmpty()
                ? blame.obstacle(Optional.of(key), keys, first.barrier().get())
                : blame.obstacle(Optional.of(key), keys, first.room());
        boolean needsIt = first.needs().equals(key) && first.price().isEmpty();
        return needsIt || (this == BOSS && !keys.isEmpty() && toKey.barrier().equals(first.barrier())) ? toKey : first;
    }
}
