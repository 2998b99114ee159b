package dev.temples.benchmarks;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** One floor, grown at random from a first cell, and the loot that is to lie on it. */
final class Maze {
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final TempleBuilder temple;
    private final Random random;
    private final int size;
    private final List<Position> cells = new ArrayList<>();
    private final Set<Position> occupied = new HashSet<>();
    private final Set<Set<Position>> joined = new HashSet<>();
    private final Map<Position, List<Item>> loot = new LinkedHashMap<>();

    /** The first cell is in the middle of a square of this size. */
    Maze(TempleBuilder temple, Random random, String floor, int size, RoomType firstType) {
        this.temple = temple;
        this.random = random;
        this.size = size;
        Position first = new Position(floor, size / 2, size / 2);
        temple.room(first, firstType);
        occupied.add(first);
        cells.add(first);
    }

    Position first() {
        return cells.get(0);
    }

    /** Any cell that has grown so far. */
    Position any() {
        return cells.get(random.nextInt(cells.size()));
    }

    /** Adds a cell beside an earlier one, and returns the way into it. */
    Door grow(Side side) {
        Door door = growDeadEnd(RoomType.EMPTY, side);
        cells.add(door.to());
        return door;
    }

    /** Adds a cell that nothing grows from and no loot is put in. */
    Door growDeadEnd(RoomType type, Side side) {
        while (true) {
            Door door = anyDoor();
            Position cell = door.to();
            if (Math.min(cell.row(), cell.col()) >= 0
                    && Math.max(cell.row(), cell.col()) < size
                    && occupied.add(cell)) {
                temple.room(cell, type);
                join(door, side);
                return door;
            }
        }
    }

    /** Joins two neighbours that a wall parts, if a few tries find such a pair, and returns the way between them. */
    Optional<Door> addLoop(Side side) {
        for (int tries = 0; tries < 1000; tries++) {
            Door door = anyDoor();
            if (cells.contains(door.to()) && !joined.contains(Set.of(door.from(), door.to()))) {
                join(door, side);
                return Optional.of(door);
            }
        }
        return Optional.empty();
    }

    /** Puts an item in any cell but the first. */
    void hide(Item item) {
        hide(item, cells.get(1 + random.nextInt(cells.size() - 1)));
    }

    void hideInOneOfTheLast(int count, Item item) {
        hide(item, cells.get(cells.size() - 1 - random.nextInt(Math.min(count, cells.size() - 1))));
    }

    void hide(Item item, Position cell) {
        List<Item> items = loot.computeIfAbsent(cell, unused -> new ArrayList<>());
        items.add(item);
        temple.edit(cell).type(RoomType.LOOT).contents(Loot.of(items.toArray(Item[]::new)));
    }

    private Door anyDoor() {
        return new Door(cells.get(random.nextInt(cells.size())), DIRECTIONS.get(random.nextInt(DIRECTIONS.size())));
    }

    private void join(Door door, Side side) {
        joined.add(Set.of(door.from(), door.to()));
        temple.edit(door.from()).side(door.direction(), side);
        temple.edit(door.to()).side(door.direction().opposite(), side);
    }

    record Door(Position from, Direction direction) {
        Position to() {
            return from.step(direction);
        }
    }
}
