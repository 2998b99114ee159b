package dev.temples.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one place where a layout's sides, links and connections become passages and locks. */
final class Wiring {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final Condition BOSS_KEY = Condition.has(Item.BOSS_KEY);

    private final Map<Position, Cell> cells;
    private final boolean bossDoors;
    private final List<Lock> locks = new ArrayList<>();

    private static final class Cell {
        final Room room;
        List<Passage> exits = new ArrayList<>(DIRECTIONS.length);

        Cell(Room room) {
            this.room = room;
        }
    }

    /**
     * The rooms must be in the temple's order, which numbers the locks.
     *
     * @param bossDoors whether a door of the boss room needs the Boss Key in place of a small key
     */
    Wiring(List<Room> rooms, List<Connection> connections, boolean bossDoors) {
        this.bossDoors = bossDoors;
        cells = new HashMap<>(2 * rooms.size());
        for (Room room : rooms) {
            cells.put(room.position(), new Cell(room));
        }
        for (Room room : rooms) {
            List<Passage> passages = exits(room.position());
            if (room.type() != RoomType.PIT) {
                for (Direction direction : DIRECTIONS) {
                    addDoor(room, direction, passages);
                }
            }
            addLink(room, passages);
        }
        for (Connection connection : connections) {
            if (cells.containsKey(connection.from()) && cells.containsKey(connection.to())) {
                addConnection(connection);
            }
        }
    }

    @Nullable
    Room room(Position position) {
        Cell cell = cells.get(position);
        return cell == null ? null : cell.room;
    }

    /** The ways out of a room, which can be added to until {@link #finish}. */
    List<Passage> exits(Position position) {
        Cell cell = cells.get(position);
        return cell == null ? List.of() : cell.exits;
    }

    /** Makes every room's exits immutable, and returns the locks. */
    List<Lock> finish() {
        for (Cell cell : cells.values()) {
            cell.exits = List.copyOf(cell.exits);
        }
        return List.copyOf(locks);
    }

    private void addConnection(Connection connection) {
        Item cost = spentBy(connection.lock());
        Position from = connection.from();
        Position to = connection.to();
        Lock lock = cost == null ? null : newLock(new Amount(cost, connection.price()), from, to);
        Condition needs = neededBy(connection.lock()).and(connection.needs());
        exits(from).add(passage(from, to, Passage.Kind.PASSAGE, null, lock, needs, connection.onPass()));
        if (connection.bothWays()) {
            exits(to).add(passage(to, from, Passage.Kind.PASSAGE, null, lock, needs, connection.onPass()));
        }
    }

    /** The item that a lock uses up; null for none, and for the Boss Key. */
    static @Nullable Item spentBy(Optional<Item> lock) {
        return lock.isEmpty() || lock.get().equals(Item.BOSS_KEY) ? null : lock.get();
    }

    /** What a lock needs that it does not use up. */
    static Condition neededBy(Optional<Item> lock) {
        return lock.isPresent() && lock.get().equals(Item.BOSS_KEY) ? BOSS_KEY : Condition.always();
    }

    private void addDoor(Room room, Direction direction, List<Passage> passages) {
        Side near = room.side(direction);
        Room beyond = near == Side.WALL ? null : room(room.position().step(direction));
        Side far = beyond == null ? Side.WALL : beyond.side(direction.opposite());
        if (beyond == null || far == Side.WALL || far == Side.ONE_WAY) {
            return;
        }
        boolean intoBoss = bossDoors && beyond.type() == RoomType.BOSS;
        Optional<Item> written = room.lock(direction);
        Item cost = near == Side.BOMBABLE || far == Side.BOMBABLE ? Item.BOMB : spentBy(written);
        Lock lock = null;
        if (near == Side.SHORTCUT) {
            lock = lockBetween(room, beyond, Passage.Kind.DOOR, null);
        } else if (far == Side.SHORTCUT) {
            lock = lockBetween(beyond, room, Passage.Kind.DOOR, null);
        } else if (cost != null
                && !(cost.equals(Item.SMALL_KEY) && (intoBoss || (bossDoors && room.type() == RoomType.BOSS)))) {
            int price = room.mechanics().prices().getOrDefault(direction, 1);
            lock = lockBetween(room, beyond, Passage.Kind.DOOR, new Amount(cost, price));
        }
        Condition barred = near == Side.MASTERLOCKED || intoBoss ? BOSS_KEY : neededBy(written);
        Condition needs = room.condition(direction);
        boolean restated = !barred.isAlways()
                && needs instanceof Condition.Has has
                && has.count() == 1
                && has.item().equals(Item.BOSS_KEY);
        Condition all = restated ? barred : barred.and(needs);
        passages.add(passage(room.position(), beyond.position(), Passage.Kind.DOOR, direction, lock, all, List.of()));
    }

    private void addLink(Room room, List<Passage> passages) {
        Room landing = room.target().isPresent() ? room(room.target().get()) : null;
        if (landing == null) {
            return;
        }
        Passage.Kind kind = room.type().isStairs()
                ? Passage.Kind.STAIRS
                : room.type() == RoomType.PIT ? Passage.Kind.PIT : Passage.Kind.TELEPORT;
        Item cost = spentBy(room.lock());
        Lock lock = null;
        if (cost != null) {
            // A teleport is ridden one way, so two that lead to each other are two ways with a lock each.
            Amount price = room.price().orElseThrow();
            lock = kind == Passage.Kind.STAIRS
                    ? lockBetween(room, landing, kind, price)
                    : newLock(price, room.position(), landing.position());
        }
        Condition condition = neededBy(room.lock()).and(room.mechanics().needs());
        passages.add(passage(room.position(), landing.position(), kind, null, lock, condition, List.of()));
    }

    /** The lock that the other way through already has, if any: the same price at both ends is one lock. */
    private Lock lockBetween(Room near, Room far, Passage.Kind kind, @Nullable Amount cost) {
        Lock shared = lockFrom(far, near, kind, cost);
        shared = shared != null ? shared : lockFrom(near, far, kind, cost);
        return shared != null ? shared : newLock(cost, near.position(), far.position());
    }

    private @Nullable Lock lockFrom(Room from, Room to, Passage.Kind kind, @Nullable Amount cost) {
        for (Passage passage : exits(from.position())) {
            if (passage.kind() == kind
                    && !passage.locks().isEmpty()
                    && passage.to().equals(to.position())
                    && takes(passage.locks().get(0), cost)) {
                return passage.locks().get(0);
            }
        }
        return null;
    }

    private static boolean takes(Lock lock, @Nullable Amount cost) {
        return cost == null
                ? lock.isShortcut()
                : lock.price() == cost.count() && cost.item().equals(lock.cost().orElse(null));
    }

    Lock newLock(Thing door) {
        Lock lock = new Lock(locks.size(), door.lock(), door.price(), door.tile(), door.tile(), Optional.of(door));
        locks.add(lock);
        return lock;
    }

    private Lock newLock(@Nullable Amount cost, Position near, Position far) {
        Optional<Item> item = cost == null ? Optional.empty() : Optional.of(cost.item());
        Lock lock = new Lock(locks.size(), item, cost == null ? 1 : cost.count(), near, far, Optional.empty());
        locks.add(lock);
        return lock;
    }

    private static Passage passage(
            Position from,
            Position to,
            Passage.Kind kind,
            @Nullable Direction direction,
            @Nullable Lock lock,
            Condition condition,
            List<Setting> onPass) {
        return new Passage(
                from,
                to,
                kind,
                Optional.ofNullable(direction),
                lock == null ? List.of() : List.of(lock),
                condition,
                List.of(),
                Optional.empty(),
                onPass);
    }
}
