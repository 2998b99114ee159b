package dev.temples.benchmarks;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Seeded temples of any size. */
final class Drafts {
    private static final int ROOMS_A_LOCK = 8;

    private Drafts() {}

    static Draft of(Family family, int locks, long seed) {
        Random random = new Random(seed);
        TempleBuilder temple = Temple.builder(family.name() + "-" + locks).defaultSide(Side.WALL);
        Position chest = family == Family.WINGS ? wings(temple, random, locks) : mazes(temple, random, family, locks);
        addEnding(temple);
        return new Draft(temple.build(), chest);
    }

    /** A full 9x9 floor on which a third of the locks are cracked walls, and half of them close loops. */
    static Draft dense(int locks, long seed) {
        Random random = new Random(seed);
        TempleBuilder temple = Temple.builder("dense-" + locks).defaultSide(Side.WALL);
        Maze maze = new Maze(temple, random, "1F", 9, RoomType.ENTRANCE);
        Position chest = maze.growDeadEnd(RoomType.LOOT, Side.DOOR).to();
        int toGrow = 78;
        for (int barriers = locks / 2; toGrow > 0; toGrow--) {
            boolean barred = random.nextInt(toGrow) < barriers;
            barriers -= barred ? 1 : 0;
            maze.grow(barred ? barrier(random, 33) : Side.DOOR);
        }
        Position pit = maze.growDeadEnd(RoomType.PIT, Side.LOCKED).to();
        temple.edit(pit).target("B1", 0, 0);
        for (int loop = locks / 2 + 1; loop < locks; loop++) {
            maze.addLoop(barrier(random, 33));
        }
        for (Lock lock : temple.build().locks()) {
            maze.hide(lock.opener());
        }
        addEnding(temple);
        return new Draft(temple.build(), chest);
    }

    private static Position wings(TempleBuilder temple, Random random, int locks) {
        temple.room("1F", 1, 0, RoomType.ENTRANCE).side(Direction.EAST, Side.DOOR);
        temple.room("1F", 1, 1, RoomType.LOOT).side(Direction.EAST, Side.DOOR);
        int end = 2 + locks / 2;
        for (int col = 2; col < end; col++) {
            temple.room("1F", 1, col, RoomType.EMPTY).side(Direction.EAST, col == end - 1 ? Side.LOCKED : Side.DOOR);
        }
        Set<Integer> empty = Set.of(random.nextInt(locks / 2), locks / 2 + random.nextInt(locks / 2 - 1));
        for (int wing = 0; wing < locks - 1; wing++) {
            Direction out = wing % 2 == 0 ? Direction.NORTH : Direction.SOUTH;
            Position hall = new Position("1F", 1, 2 + wing / 2);
            temple.edit(hall).side(out, Side.LOCKED);
            temple.room(hall.step(out), empty.contains(wing) ? RoomType.EMPTY : RoomType.KEY)
                    .side(out.opposite(), Side.LOCKED);
        }
        temple.room("1F", 1, end, RoomType.PIT).target("B1", 0, 0);
        return new Position("1F", 1, 1);
    }

    /** Floors fall one into the next, down to 1F, which has the chest. Those above it start with keys enough. */
    private static Position mazes(TempleBuilder temple, Random random, Family family, int locks) {
        int each = Math.min(locks, family.locksAFloor);
        int size = 8 + 2 * (int) Math.sqrt(each * ROOMS_A_LOCK);
        int floors = locks / each;
        List<Position> chests = new ArrayList<>();
        for (int floor = 1; floor <= floors; floor++) {
            Maze maze =
                    new Maze(temple, random, floor + "F", size, floor == floors ? RoomType.ENTRANCE : RoomType.EMPTY);
            chests.add(maze.growDeadEnd(RoomType.LOOT, Side.DOOR).to());
            maze.hide(Item.SMALL_KEY, maze.grow(Side.DOOR).to());
            maze.growDeadEnd(RoomType.EMPTY, Side.LOCKED);
            fill(temple, random, maze, family, each - 2);
            for (int warp = 0; floors > 1 && warp < 2; warp++) {
                temple.edit(maze.growDeadEnd(RoomType.TELEPORT, Side.DOOR).to()).target(maze.first());
            }
            RoomBuilder pit =
                    temple.edit(maze.growDeadEnd(RoomType.PIT, Side.LOCKED).to());
            pit.target(floor == 1 ? new Position("B1", 0, 0) : new Position((floor - 1) + "F", size / 2, size / 2));
        }
        for (Position chest : chests.subList(1, floors)) {
            temple.edit(chest)
                    .contents(Loot.of(Collections.nCopies(each, Item.SMALL_KEY).toArray(Item[]::new)));
        }
        return chests.get(0);
    }

    private static void fill(TempleBuilder temple, Random random, Maze maze, Family family, int locks) {
        int loops = locks * family.loops / 100;
        for (int lock = 0; lock < locks; lock++) {
            Side side = barrier(random, family.cracks);
            if (lock >= locks - loops) {
                maze.addLoop(side);
                maze.hide(opener(side));
                continue;
            }
            Maze.Door door = maze.grow(side);
            if (random.nextInt(3) == 0) {
                maze.hide(opener(side));
            } else {
                maze.hide(opener(side), door.to());
            }
            if (family.gates > 0 && side == Side.LOCKED && random.nextInt(10) == 0) {
                temple.edit(door.to()).side(door.direction().opposite(), Side.DOOR);
            }
            if (family.gates > 0 && lock % (locks / family.gates) == 1) {
                Item item = Item.of("Relic " + lock);
                maze.hide(item);
                Maze.Door gate = maze.grow(Side.DOOR);
                temple.edit(gate.from()).needs(gate.direction(), item);
            }
            for (int room = 1; room < ROOMS_A_LOCK; room++) {
                maze.grow(Side.DOOR);
            }
        }
    }

    private static Side barrier(Random random, int cracks) {
        return random.nextInt(100) < cracks ? Side.BOMBABLE : Side.LOCKED;
    }

    private static Item opener(Side side) {
        return side == Side.BOMBABLE ? Item.BOMB : Item.SMALL_KEY;
    }

    private static void addEnding(TempleBuilder temple) {
        List<RoomType> row = List.of(
                RoomType.EMPTY, RoomType.MINIBOSS, RoomType.LOOT, RoomType.BOSS, RoomType.MASTER, RoomType.GATE);
        for (int col = 0; col < row.size(); col++) {
            temple.room("B1", 0, col, row.get(col)).side(Direction.EAST, col < row.size() - 1 ? Side.DOOR : Side.WALL);
        }
        temple.edit(new Position("B1", 0, 2)).contents(Loot.of(Item.BOSS_KEY));
    }
}
