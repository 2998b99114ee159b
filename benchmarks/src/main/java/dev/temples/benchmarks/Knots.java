package dev.temples.benchmarks;

import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.Random;

/** One crowded floor: locks on loops, a third of them barring one way only, cracked walls, item gates and warps. */
final class Knots {
    private static final int TOOLS = 5;

    private final Random random;
    private final TempleBuilder temple;
    private final Maze maze;

    private Knots(int locks, long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L + locks);
        temple = Temple.builder("knot-" + locks + "-" + seed).defaultSide(Side.WALL);
        maze = new Maze(temple, random, "1F", 9, RoomType.ENTRANCE);
    }

    static Temple of(int locks, long seed) {
        return new Knots(locks, seed).build(locks);
    }

    private Temple build(int locks) {
        int loopLocks = locks * (30 + random.nextInt(30)) / 100;
        int toLock = locks - loopLocks;
        int tools = 0;
        maze.grow(Side.DOOR);
        for (int rooms = Math.min(70, 10 + 2 * locks); rooms > 0; rooms--) {
            if (random.nextInt(rooms) < toLock) {
                toLock--;
                perhapsOneWay(maze.grow(barrier()));
            } else if (random.nextInt(rooms) < TOOLS - tools) {
                Item tool = Item.of("Tool " + tools++);
                maze.hide(tool);
                Maze.Door gate = maze.grow(Side.DOOR);
                temple.edit(gate.from()).needs(gate.direction(), tool);
                temple.edit(gate.to()).needs(gate.direction().opposite(), tool);
            } else {
                maze.grow(Side.DOOR);
            }
        }
        maze.hide(Item.BOSS_KEY);
        maze.growDeadEnd(RoomType.BOSS, Side.DOOR);
        maze.growDeadEnd(RoomType.MASTER, Side.DOOR);
        for (int warps = random.nextInt(3); warps > 0; warps--) {
            Position warp = maze.growDeadEnd(RoomType.TELEPORT, Side.DOOR).to();
            temple.edit(warp).target(maze.any());
        }
        for (int loop = 0; loop < loopLocks; loop++) {
            maze.addLoop(barrier()).ifPresent(this::perhapsOneWay);
        }
        for (int loops = random.nextInt(locks / 2); loops > 0; loops--) {
            maze.addLoop(Side.DOOR);
        }
        for (int spare = random.nextInt(locks / 4); spare > 0; spare--) {
            maze.hide(Item.SMALL_KEY);
        }
        return temple.build();
    }

    /** Hides what opens it among the rooms so far. */
    private Side barrier() {
        boolean cracked = random.nextInt(100) < 20;
        maze.hide(cracked ? Item.BOMB : Item.SMALL_KEY);
        return cracked ? Side.BOMBABLE : Side.LOCKED;
    }

    private void perhapsOneWay(Maze.Door door) {
        if (random.nextInt(3) == 0) {
            boolean barsTheWayBack = random.nextBoolean();
            temple.edit(barsTheWayBack ? door.from() : door.to())
                    .side(barsTheWayBack ? door.direction() : door.direction().opposite(), Side.DOOR);
        }
    }
}
