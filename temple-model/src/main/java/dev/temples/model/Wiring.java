package dev.temples.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one place where sides and links become passages and locks. */
final class Wiring {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Map<Position, Room> rooms;
    private final Map<Position, List<Passage>> exits = new HashMap<>();
    private final List<Lock> locks = new ArrayList<>();

    /** The map must list its rooms in the temple's order, which numbers the locks. */
    Wiring(Map<Position, Room> rooms) {
        this.rooms = rooms;
        for (Room room : rooms.values()) {
            List<Passage> passages = new ArrayList<>(DIRECTIONS.length);
            if (room.type() != RoomType.PIT) {
                for (Direction direction : DIRECTIONS) {
                    addDoor(room, direction, passages);
                }
            }
            addLink(room, passages);
            exits.put(room.position(), List.copyOf(passages));
        }
    }

    List<Passage> exits(Position position) {
        return exits.getOrDefault(position, List.of());
    }

    List<Lock> locks() {
        return List.copyOf(locks);
    }

    private void addDoor(Room room, Direction direction, List<Passage> passages) {
        Side near = room.side(direction);
        Room beyond = near == Side.WALL ? null : rooms.get(room.position().step(direction));
        if (beyond == null || beyond.side(direction.opposite()) == Side.WALL) {
            return;
        }
        Lock lock = null;
        if (near == Side.BOMBABLE || beyond.side(direction.opposite()) == Side.BOMBABLE) {
            lock = lockBetween(room, beyond, Passage.Kind.DOOR, Item.BOMB);
        } else if (near == Side.LOCKED && room.type() != RoomType.BOSS && beyond.type() != RoomType.BOSS) {
            lock = lockBetween(room, beyond, Passage.Kind.DOOR, Item.SMALL_KEY);
        }
        List<Item> needs =
                near == Side.MASTERLOCKED || beyond.type() == RoomType.BOSS ? List.of(Item.BOSS_KEY) : List.of();
        Item item = room.needs().get(direction);
        if (item != null && !needs.contains(item)) {
            needs = needs.isEmpty() ? List.of(item) : List.of(Item.BOSS_KEY, item);
        }
        passages.add(new Passage(
                room.position(),
                beyond.position(),
                Passage.Kind.DOOR,
                Optional.of(direction),
                Optional.ofNullable(lock),
                needs));
    }

    private void addLink(Room room, List<Passage> passages) {
        Room landing = room.target().isPresent() ? rooms.get(room.target().get()) : null;
        if (landing == null) {
            return;
        }
        Passage.Kind kind = room.type().isStairs()
                ? Passage.Kind.STAIRS
                : room.type() == RoomType.PIT ? Passage.Kind.PIT : Passage.Kind.TELEPORT;
        @Nullable
        Lock lock = room.stairsLock() == StairsLock.SMALL ? lockBetween(room, landing, kind, Item.SMALL_KEY) : null;
        List<Item> needs = room.stairsLock() == StairsLock.MASTER ? List.of(Item.BOSS_KEY) : List.of();
        passages.add(new Passage(
                room.position(), landing.position(), kind, Optional.empty(), Optional.ofNullable(lock), needs));
    }

    /** The lock that the way back already has, if any: locked at both ends is one lock. */
    private Lock lockBetween(Room room, Room beyond, Passage.Kind kind, Item opener) {
        for (Passage back : exits(beyond.position())) {
            if (back.kind() == kind
                    && back.to().equals(room.position())
                    && back.lock().isPresent()) {
                return back.lock().get();
            }
        }
        Lock lock = new Lock(locks.size(), opener, room.position(), beyond.position());
        locks.add(lock);
        return lock;
    }
}
