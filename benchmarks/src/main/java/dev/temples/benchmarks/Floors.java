package dev.temples.benchmarks;

import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * A square floor with a room in every cell: a winding maze with locks, two doors and two levers for each switch, and a
 * few shortcuts and ledges. Each key and lever lies in a room that was made before its door.
 */
final class Floors {
    private static final List<List<String>> STATES = List.of(List.of("low", "middle", "high"), List.of("a", "b"));
    private static final int ROOMS_A_SHORTCUT = 26;
    private static final int SPARE_KEYS = 2;

    private final Random random;
    private final int side;
    private final TempleBuilder temple;
    private final List<Position> cells = new ArrayList<>();
    private final Set<Position> filled = new HashSet<>();
    /** The way into each cell but the first. */
    private final List<Maze.Door> doors = new ArrayList<>();

    private final Set<Set<Position>> joined = new HashSet<>();

    private Floors(int side, long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L + side);
        this.side = side;
        temple = Temple.builder("floor-" + side * side + "-" + seed).defaultSide(Side.WALL);
    }

    /** Every other one has a restart, and one in three has no ledge. */
    static Temple of(int side, int locks, int switches, long seed) {
        Floors floor = new Floors(side, seed);
        floor.grow();
        floor.addBarriers(locks, switches);
        floor.addLoops(side * side / ROOMS_A_SHORTCUT, Side.SHORTCUT);
        floor.addLoops((int) (seed % 3), Side.ONE_WAY);
        return (seed % 2 == 0 ? floor.temple : floor.temple.restart()).build();
    }

    private void grow() {
        Position entrance = new Position("1F", side - 1, side / 2);
        temple.room(entrance, RoomType.ENTRANCE);
        cells.add(entrance);
        filled.add(entrance);
        List<Position> growing = new ArrayList<>(cells);
        while (!growing.isEmpty()) {
            Position from = growing.get(random.nextInt(5) == 0 ? random.nextInt(growing.size()) : growing.size() - 1);
            List<Maze.Door> free = doorsFrom(from).stream()
                    .filter(door -> !cells.contains(door.to()))
                    .toList();
            if (free.isEmpty()) {
                growing.remove(from);
                continue;
            }
            Maze.Door door = free.get(random.nextInt(free.size()));
            temple.room(door.to(), RoomType.EMPTY);
            cells.add(door.to());
            growing.add(door.to());
            doors.add(door);
            join(door, Side.DOOR, Side.DOOR);
        }
        Position goal = cells.get(cells.size() - 1);
        temple.edit(goal).type(RoomType.GOAL);
        filled.add(goal);
    }

    private void addBarriers(int locks, int switches) {
        List<Maze.Door> late = new ArrayList<>(doors.subList(side, doors.size()));
        Collections.shuffle(late, random);
        for (int i = 0; i < switches; i++) {
            List<String> states = STATES.get(Math.min(i, 1));
            temple.addSwitch("s" + i, states.toArray(String[]::new));
            for (Maze.Door door : late.subList(2 * i, 2 * i + 2)) {
                Condition needs = Condition.switchIs("s" + i, states.get(random.nextInt(states.size())));
                temple.edit(door.from()).needs(door.direction(), needs);
                temple.edit(door.to()).needs(door.direction().opposite(), needs);
                temple.edit(emptyRoomBefore(door)).lever("s" + i, states.toArray(String[]::new));
            }
        }
        for (Maze.Door door : late.subList(2 * switches, 2 * switches + locks)) {
            join(door, Side.LOCKED, Side.LOCKED);
            temple.edit(emptyRoomBefore(door)).type(RoomType.KEY);
        }
        for (int i = 0; i < SPARE_KEYS; i++) {
            temple.edit(emptyRoomBefore(doors.get(doors.size() - 1))).type(RoomType.KEY);
        }
    }

    /** Any empty room, if all of those are filled. */
    private Position emptyRoomBefore(Maze.Door door) {
        List<Position> rooms = new ArrayList<>(cells.subList(0, cells.indexOf(door.to())));
        if (filled.containsAll(rooms)) {
            rooms = new ArrayList<>(cells);
        }
        rooms.removeAll(filled);
        Position room = rooms.get(random.nextInt(rooms.size()));
        filled.add(room);
        return room;
    }

    private void addLoops(int count, Side kind) {
        for (int added = 0; added < count; ) {
            List<Maze.Door> ways = doorsFrom(cells.get(random.nextInt(cells.size())));
            Maze.Door door = ways.get(random.nextInt(ways.size()));
            if (!joined.contains(Set.of(door.from(), door.to()))) {
                join(door, kind, Side.DOOR);
                added++;
            }
        }
    }

    private List<Maze.Door> doorsFrom(Position cell) {
        List<Maze.Door> ways = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Position to = cell.step(direction);
            if (Math.min(to.row(), to.col()) >= 0 && Math.max(to.row(), to.col()) < side) {
                ways.add(new Maze.Door(cell, direction));
            }
        }
        return ways;
    }

    private void join(Maze.Door door, Side near, Side far) {
        joined.add(Set.of(door.from(), door.to()));
        temple.edit(door.from()).side(door.direction(), near);
        temple.edit(door.to()).side(door.direction().opposite(), far);
    }
}
