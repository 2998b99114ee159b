package dev.temples.play;

import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.play.RunDetails.OpenLock;
import dev.temples.play.RunDetails.Place;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Places a run's progress in a patched layout, room by room. */
final class RoomCarry {
    private final Carry carry;
    private final Temple temple;
    private final RoomMatching rooms;

    RoomCarry(Carry carry, RoomMatching rooms) {
        this.carry = carry;
        this.rooms = rooms;
        temple = carry.temple;
    }

    void fill() {
        SavedRun run = carry.played.run();
        carry.position = enteredRoom(run.room()).orElse(null);
        carry.floors.putAll(rooms.floors());
        run.visited().forEach(cell -> enteredRoom(cell).ifPresent(carry.visited::add));
        run.beaten().forEach(cell -> enteredRoom(cell).ifPresent(carry.beaten::add));
        run.taken().forEach(key -> placeLoot(SaveKeys.cellOfLoot(key)));
        carry.played.details().removedLoot().forEach(this::placeRemovedLoot);
        carry.played.details().locks().forEach(this::placeLock);
    }

    /** A room that has become the boss's or the Master Room is still to be entered, as that counts towards the win. */
    private Optional<Position> enteredRoom(String cell) {
        return successor(cell).filter(now -> {
            RoomType type = temple.room(now).type();
            return (type != RoomType.BOSS && type != RoomType.MASTER)
                    || rooms.predecessor(now).orElseThrow().type().equals(type.keyword());
        });
    }

    private Optional<Position> successor(String cell) {
        return SaveKeys.cell(cell).flatMap(rooms::successor);
    }

    private void placeLoot(String cell) {
        Optional<Place> old = SaveKeys.cell(cell).flatMap(rooms::earlier);
        if (old.isEmpty()) {
            carry.inDoubt = true;
            return;
        }
        Optional<Room> room = successor(cell).map(temple::room);
        boolean wasShop = old.get().type().equals(RoomType.SHOP.keyword());
        if (room.isPresent()
                && room.get().hasSomethingToTake()
                && wasShop == (room.get().type() == RoomType.SHOP)) {
            carry.taken.add(room.get().position());
        } else if (!wasShop) {
            carry.inDoubt |=
                    room.isEmpty() && rooms.mayStillHoldLoot(SaveKeys.cell(cell).orElseThrow());
            carry.removedLoot.add(old.get().identity());
        }
    }

    /** Loot that one patch removed and another has put back is still taken. */
    private void placeRemovedLoot(String identity) {
        List<Position> namesakes = rooms.named(identity);
        List<Position> refilled = new ArrayList<>(namesakes);
        refilled.removeIf(cell -> temple.room(cell).loot().isEmpty()
                || rooms.predecessor(cell).filter(old -> !old.holds().isEmpty()).isPresent());
        if (refilled.isEmpty()) {
            carry.removedLoot.add(identity);
        } else if (namesakes.size() == 1) {
            carry.taken.addAll(refilled);
        } else {
            carry.inDoubt = true;
        }
    }

    /** A lock that is not found again has gone, and the hero has its key back. */
    private void placeLock(OpenLock lock) {
        Optional<Position> from = successor(lock.from());
        Optional<Position> to = successor(lock.to());
        List<Passage> ways = new ArrayList<>();
        addWays(lock, from, to, ways);
        addWays(lock, to, from, ways);
        if (ways.stream().anyMatch(way -> runsAsBefore(way, lock, from))) {
            ways.removeIf(way -> !runsAsBefore(way, lock, from));
        } else {
            // Rooms that have moved may meet by other sides, but a lock towards a new room is known only by its side.
            ways.removeIf(way -> rooms.predecessor(way.to()).isEmpty());
        }
        // Two rooms may have a lock each way, as teleports do, and then it is the one that leads the same way.
        if (locks(ways).size() > 1) {
            ways.removeIf(way -> !from.equals(Optional.of(way.from())));
        }
        if (locks(ways).size() == 1) {
            carry.opened.addAll(locks(ways));
        }
    }

    private static Set<Lock> locks(List<Passage> ways) {
        Set<Lock> locks = new LinkedHashSet<>();
        ways.forEach(way -> locks.addAll(way.locks()));
        return locks;
    }

    /** The ways from one end, with a lock of this kind, that lead to the other end or to a room that is new. */
    private void addWays(OpenLock lock, Optional<Position> end, Optional<Position> other, List<Passage> ways) {
        for (Passage way : end.map(temple::exits).orElse(List.of())) {
            if (way.lock().isPresent()
                    && SaveKeys.cost(way.lock().get()).equals(lock.cost())
                    && (other.equals(Optional.of(way.to()))
                            || rooms.predecessor(way.to()).isEmpty())) {
                ways.add(way);
            }
        }
    }

    private static boolean runsAsBefore(Passage way, OpenLock lock, Optional<Position> from) {
        boolean backwards = way.direction().isPresent() && !from.equals(Optional.of(way.from()));
        return lock.way()
                .equals(backwards ? way.direction().orElseThrow().opposite().keyword() : SaveKeys.side(way));
    }
}
