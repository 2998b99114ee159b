package dev.temples.solve.mechanics;

import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Seeded temples that mix every mechanic. Each door and each room has dice of its own, so that one can be thrown again
 * while all else stays: that gives temples on both sides of the edge between two verdicts.
 */
public final class RandomMechanics {
    private static final Item SILVER = Item.of("silver-key");
    private static final List<Item> KEPT = List.of(Item.of("Lamp"), Item.of("Gem"), Item.of("Hookshot"));
    private static final List<String> STATES = List.of("a", "b", "c");
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private record Door(Position from, Direction direction) {}

    private final List<Position> cells = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();
    private final int[] stateCounts;
    private final long[] dice;

    /** A floor of this many rooms, with loops. */
    public RandomMechanics(long seed, int rooms, int switches) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        cells.add(new Position("1F", rooms, rooms));
        while (cells.size() < rooms) {
            Door door = anyDoor(random);
            if (!cells.contains(door.from().step(door.direction()))) {
                cells.add(door.from().step(door.direction()));
                doors.add(door);
            }
        }
        for (int i = 0; i < rooms / 3; i++) {
            Door door = anyDoor(random);
            Position beyond = door.from().step(door.direction());
            if (cells.contains(beyond)
                    && !doors.contains(door)
                    && !doors.contains(new Door(beyond, door.direction().opposite()))) {
                doors.add(door);
            }
        }
        stateCounts = random.ints(switches, 0, 3).map(die -> die == 0 ? 3 : 2).toArray();
        dice = random.longs(1L + rooms + doors.size()).toArray();
    }

    private RandomMechanics(RandomMechanics other) {
        cells.addAll(other.cells);
        doors.addAll(other.doors);
        stateCounts = other.stateCounts;
        dice = other.dice.clone();
    }

    private Door anyDoor(Random random) {
        return new Door(cells.get(random.nextInt(cells.size())), DIRECTIONS.get(random.nextInt(4)));
    }

    /** The same temple with one door, one room or its declarations changed. */
    public RandomMechanics changed(Random random) {
        RandomMechanics copy = new RandomMechanics(this);
        copy.dice[random.nextInt(dice.length)] = random.nextLong();
        return copy;
    }

    /** The temple. */
    public Temple build() {
        TempleBuilder temple = Temple.builder("random").defaultSide(Side.WALL).spent(SILVER);
        for (int i = 0; i < stateCounts.length; i++) {
            temple.addSwitch("s" + i, STATES.subList(0, stateCounts[i]).toArray(String[]::new));
        }
        Random top = new Random(dice[0]);
        boolean classic = cells.size() > 3 && cells.size() < 20 && top.nextInt(5) == 0;
        for (int i = 0; i < cells.size(); i++) {
            addRoom(temple, i, classic, new Random(dice[1 + i]));
        }
        for (int i = 0; i < doors.size(); i++) {
            addDoor(temple, doors.get(i), new Random(dice[1 + cells.size() + i]));
        }
        declare(temple, top, classic);
        return temple.build();
    }

    private void declare(TempleBuilder temple, Random random, boolean classic) {
        if (random.nextInt(3) > 0) {
            temple.restart(random.nextBoolean() ? new String[0] : new String[] {"s" + anySwitch(random)});
        }
        if (random.nextInt(3) == 0 || classic) {
            temple.brings(classic ? Item.BOSS_KEY : anyItem(random));
        }
        for (int i = random.nextInt(6); i < 2; i++) {
            temple.mayBring(anyItem(random));
        }
        for (int i = random.nextInt(2 + cells.size() / 15); i > 0; i--) {
            Position from = cells.get(random.nextInt(cells.size()));
            Position to = cells.get(random.nextInt(cells.size()));
            Connection way = random.nextInt(4) == 0 ? Connection.between(from, to) : Connection.oneWay(from, to);
            way = random.nextInt(3) == 0 ? way.needing(condition(random)) : way;
            temple.connect(random.nextInt(6) == 0 ? way.lockedWith(anySpent(random)) : way);
        }
    }

    private void addRoom(TempleBuilder temple, int index, boolean classic, Random random) {
        int fromEnd = cells.size() - index;
        RoomType type = random.nextInt(3) == 0 ? RoomType.LOOT : RoomType.EMPTY;
        if (index == 0 || fromEnd == 1 || (classic && fromEnd == 2)) {
            type = index == 0
                    ? RoomType.ENTRANCE
                    : !classic ? RoomType.GOAL : fromEnd == 1 ? RoomType.MASTER : RoomType.BOSS;
        } else if (cells.size() < 20 && random.nextInt(25) == 0) {
            type = classic || random.nextBoolean() ? RoomType.SHOP : RoomType.GOAL;
        }
        RoomBuilder room = temple.room(cells.get(index), type);
        int lever = anySwitch(random);
        int die = random.nextInt(20);
        if (die < 6) {
            String[] all = STATES.subList(0, stateCounts[lever]).toArray(String[]::new);
            room.lever("s" + lever, die < 4 ? all : new String[] {anyState(random, lever)});
        }
        int plate = anySwitch(random);
        if (random.nextInt(20) == 0) {
            room.onEnter("s" + plate, anyState(random, plate));
        }
        if (type == RoomType.LOOT) {
            addLoot(room, random);
        } else if (type == RoomType.GOAL
                ? random.nextInt(3) == 0
                : die < 6 && type != RoomType.BOSS && random.nextInt(8) == 0) {
            room.needs(condition(random));
        }
    }

    private void addLoot(RoomBuilder room, Random random) {
        room.contents(random.nextInt(10) == 0 ? Loot.of(anyItem(random), anyItem(random)) : Loot.of(anyItem(random)));
        int die = random.nextInt(20);
        if (die < 4) {
            room.automatic(true);
        } else if (die < 6) {
            room.locked(anySpent(random));
        } else if (die < 8) {
            room.needs(condition(random));
        }
        int trap = anySwitch(random);
        if (random.nextInt(12) == 0) {
            room.onTake("s" + trap, anyState(random, trap));
        }
    }

    private void addDoor(TempleBuilder temple, Door door, Random random) {
        boolean turned = random.nextBoolean();
        Position beyond = door.from().step(door.direction());
        RoomBuilder near = temple.edit(turned ? beyond : door.from());
        RoomBuilder far = temple.edit(turned ? door.from() : beyond);
        Direction out = turned ? door.direction().opposite() : door.direction();
        near.side(out, Side.DOOR);
        int die = random.nextInt(100);
        if (die < 12) {
            near.side(out, Side.ONE_WAY);
        } else if (die < 15) {
            near.side(out, Side.SHORTCUT);
        } else if (die < 27) {
            Item key = anySpent(random);
            near.locked(out, key);
            if (random.nextBoolean()) {
                far.locked(out.opposite(), key);
            }
        }
        if (random.nextInt(100) < 27) {
            Condition needs = condition(random);
            near.needs(out, needs);
            if (random.nextInt(4) > 0) {
                far.needs(out.opposite(), needs);
            }
        }
    }

    private Condition condition(Random random) {
        int die = random.nextInt(20);
        if (die < 2) {
            List<Condition> parts = List.of(condition(random), condition(random), condition(random));
            return Condition.atLeast(1 + random.nextInt(2), parts.subList(0, 2 + random.nextInt(2)));
        }
        if (die < 7) {
            return Condition.has(KEPT.get(random.nextInt(KEPT.size())), die == 2 && random.nextBoolean() ? 2 : 1);
        }
        int index = anySwitch(random);
        return die == 7
                ? Condition.switchIs("s" + index, anyState(random, index), anyState(random, index))
                : Condition.switchIs("s" + index, anyState(random, index));
    }

    private int anySwitch(Random random) {
        return random.nextInt(stateCounts.length);
    }

    private String anyState(Random random, int index) {
        return STATES.get(random.nextInt(stateCounts[index]));
    }

    private Item anySpent(Random random) {
        int die = random.nextInt(10);
        return die < 6 ? Item.SMALL_KEY : die < 9 || cells.size() >= 20 ? SILVER : Item.BOMB;
    }

    private Item anyItem(Random random) {
        return random.nextInt(3) == 0 ? KEPT.get(random.nextInt(KEPT.size())) : anySpent(random);
    }
}
