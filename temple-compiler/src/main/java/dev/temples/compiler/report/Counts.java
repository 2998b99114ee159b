package dev.temples.compiler.report;

import dev.temples.audit.Audit;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.util.Optional;

/** A temple in figures. A lock counts once, however many ways it bars, and so does a locked chest. */
record Counts(int rooms, int floors, int smallKeys, int smallLocks, int bombs, int crackedWalls, int size) {

    static Counts of(Temple temple) {
        int crackedWalls = 0;
        int smallLocks = 0;
        for (Lock lock : temple.locks()) {
            crackedWalls += lock.isCrackedWall() ? 1 : 0;
            smallLocks += takesSmallKey(lock.cost());
        }
        for (Room room : temple.rooms()) {
            smallLocks += room.type().isLink() ? 0 : takesSmallKey(room.lock());
        }
        for (Thing thing : temple.things()) {
            smallLocks += thing.kind() == Thing.Kind.LOOT ? takesSmallKey(thing.lock()) : 0;
        }
        return new Counts(
                temple.rooms().size(),
                temple.floors().size(),
                temple.count(Item.SMALL_KEY),
                smallLocks,
                temple.count(Item.BOMB),
                crackedWalls,
                Audit.size(temple));
    }

    private static int takesSmallKey(Optional<Item> lock) {
        return lock.isPresent() && lock.get().equals(Item.SMALL_KEY) ? 1 : 0;
    }
}
