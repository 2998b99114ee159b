package dev.temples.benchmarks;

import dev.temples.model.Item;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.Random;

/**
 * Dungeons like those of the generator Metazelda: each kept item lies somewhere before a gate that needs it, and more
 * gates close loops. Some may also have small keys, or keys of several colours, each hidden before its lock.
 */
final class ItemChains {
    private ItemChains() {}

    /** With no colours, the locks take small keys. */
    static Temple of(int rooms, int items, int locks, int colours, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        TempleBuilder temple = Temple.builder("chain-" + rooms + "-" + seed).defaultSide(Side.WALL);
        Maze maze = new Maze(temple, random, "1F", 8 + 2 * (int) Math.sqrt(rooms), RoomType.ENTRANCE);
        for (int colour = 0; colour < colours; colour++) {
            temple.spent(key(colour));
        }
        maze.grow(Side.DOOR);
        int gates = 0;
        for (int left = rooms - 4, toLock = locks; left > 0; left--) {
            if (random.nextInt(left) < items - gates) {
                maze.hideInOneOfTheLast(4, sigil(gates));
                bar(temple, maze.grow(Side.DOOR), sigil(gates++));
            } else if (random.nextInt(left) < toLock) {
                toLock--;
                Item key = colours == 0 ? Item.SMALL_KEY : key(random.nextInt(colours));
                maze.hide(key);
                Maze.Door door = maze.grow(Side.DOOR);
                temple.edit(door.from()).locked(door.direction(), key);
                temple.edit(door.to()).locked(door.direction().opposite(), key);
            } else {
                maze.grow(Side.DOOR);
            }
        }
        maze.hideInOneOfTheLast(4, Item.BOSS_KEY);
        maze.growDeadEnd(RoomType.BOSS, Side.DOOR);
        maze.growDeadEnd(RoomType.MASTER, Side.DOOR);
        for (int loops = gates == 0 ? 0 : rooms / 8; loops > 0; loops--) {
            Item item = sigil(random.nextInt(gates));
            maze.addLoop(Side.DOOR).ifPresent(door -> bar(temple, door, item));
        }
        return temple.build();
    }

    private static void bar(TempleBuilder temple, Maze.Door door, Item item) {
        temple.edit(door.from()).needs(door.direction(), item);
        temple.edit(door.to()).needs(door.direction().opposite(), item);
    }

    private static Item sigil(int number) {
        return Item.of("Sigil " + number);
    }

    private static Item key(int colour) {
        return Item.of("key-" + colour);
    }
}
