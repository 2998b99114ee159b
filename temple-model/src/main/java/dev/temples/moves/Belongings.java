package dev.temples.moves;

import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** What a hero has taken and opened, and so holds. The hash ignores the order in which that was done. */
record Belongings(
        Set<Position> taken, Set<Lock> opened, Set<Item> items, int keys, int bombs, boolean shopped, int hash) {
    static final Belongings NOTHING = new Belongings(Set.of(), Set.of(), Set.of(), 0, 0, false, 0);

    Belongings taking(Room room) {
        boolean hasShopped = shopped || room.type() == RoomType.SHOP;
        Set<Item> kept = items;
        for (Item item : room.loot().items()) {
            kept = item.isSpent() ? kept : plus(kept, item);
        }
        return new Belongings(
                plus(taken, room.position()),
                opened,
                kept,
                keys + room.loot().count(Item.SMALL_KEY),
                hasShopped ? 0 : bombs + room.loot().count(Item.BOMB),
                hasShopped,
                hash + scatter(room.position().hashCode()));
    }

    boolean canPayFor(Lock lock) {
        return lock.isCrackedWall() ? shopped || bombs > 0 : keys > 0;
    }

    Belongings opening(Lock lock) {
        return new Belongings(
                taken,
                plus(opened, lock),
                items,
                lock.isCrackedWall() ? keys : keys - 1,
                lock.isCrackedWall() ? Math.max(0, bombs - 1) : bombs,
                shopped,
                hash + scatter(~lock.index()));
    }

    private static <T> Set<T> plus(Set<T> set, T element) {
        Set<T> larger = new LinkedHashSet<>(set);
        larger.add(element);
        return Collections.unmodifiableSet(larger);
    }

    private static int scatter(int value) {
        int product = value * 0x9E3779B9;
        return (product ^ (product >>> 15)) * 0x85EBCA6B;
    }
}
