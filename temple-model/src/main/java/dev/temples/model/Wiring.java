package dev.temples.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one place where a layout's sides, links and connections become passages and locks. */
final class Wiring {
    private static final Condition BOSS_KEY = Condition.has(Item.BOSS_KEY);

    private final Map<Position, Cell> cells;
    private final boolean bossDoors;
    private final List<Lock> locks = new ArrayList<>();

    private static final class Cell {
        final Room room;
        List<Passage> exits = new ArrayList<>(Direction.CLOCKWISE.length);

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
                for (Direction direction : Direction.CLOCKWISE) {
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
        Optional<Item> cost = spentBy(connection.lock());
        Position from = connection.from();
        Position to = connection.to();
        Lock lock = cost.isEmpty() ? null : newLock(cost, connection.price(), from, to, Optional.empty());
        Condition needs = neededBy(connection.lock()).and(connection.needs());
        exits(from).add(passage(from, to, Passage.Kind.PASSAGE, null, lock, needs, connection.onPass()));
        if (connection.bothWays()) {
            exits(to).add(passage(to, from, Passage.Kind.PASSAGE, null, lock, needs, connection.onPass()));
        }
    }

    /** The item that a lock uses up, which the Boss Key is not. */
    static Optional<Item> spentBy(Optional<Item> lock) {
        return lock.isPresent() && lock.get().equals(Item.BOSS_KEY) ? Optional.empty() : lock;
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
        Optional<Item> cost = near == Side.BOMBABLE || far == Side.BOMBABLE ? Optional.of(Item.BOMB) : spentBy(written);
        boolean isBossDoor = intoBoss || (bossDoors && room.type() == RoomType.BOSS);
        Lock lock = null;
        if (near == Side.SHORTCUT) {
            lock = lockBetween(room, beyond, Passage.Kind.DOOR, Optional.empty(), 1);
        } else if (far == Side.SHORTCUT) {
            lock = lockBetween(beyond, room, Passage.Kind.DOOR, Optional.empty(), 1);
        } else if (cost.isPresent() && !(isBossDoor && cost.get().equals(Item.SMALL_KEY))) {
            int price = room.mechanics().prices().getOrDefault(direction, 1);
            lock = lockBetween(room, beyond, Passage.Kind.DOOR, cost, price);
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
        Optional<Item> cost = spentBy(room.lock());
        Lock lock = null;
        if (cost.isPresent()) {
            // A teleport is ridden one way, so two that lead to each other are two ways with a lock each.
            int price = room.mechanics().price();
            lock = kind == Passage.Kind.STAIRS
                    ? lockBetween(room, landing, kind, cost, price)
                    : newLock(cost, price, room.position(), landing.position(), Optional.empty());
        }
        Condition condition = neededBy(room.lock()).and(room.mechanics().needs());
        passages.add(passage(room.position(), landing.position(), kind, null, lock, condition, List.of()));
    }

    /** The lock that the other way through already has, if any: the same price at both ends is one lock. */
    private Lock lockBetween(Room near, Room far, Passage.Kind kind, Optional<Item> cost, int price) {
        for (Room from : List.of(far, near)) {
            Position to = (from.equals(far) ? near : far).position();
            for (Passage way : exits(from.position())) {
                for (Lock lock : way.locks()) {
                    if (way.kind() == kind
                            && way.to().equals(to)
                            && lock.price() == price
                            && lock.cost().equals(cost)) {
                        return lock;
                    }
                }
            }
        }
        return newLock(cost, price, near.position(), far.position(), Optional.empty());
    }

    Lock newLock(Optional<Item> cost, int price, Position near, Position far, Optional<Thing> thing) {
        Lock lock = new Lock(locks.size(), cost, price, near, far, thing);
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
