package dev.temples.play;

import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.Random;

/** Small whole games: a field and a cave of six rooms each, with every mechanic, and not always finishable. */
final class RandomWorld {
    static final Item ARROW = Item.of("Arrow");
    private static final Item LAMP = Item.of("Lamp");

    private RandomWorld() {}

    static Temple of(Random random) {
        TempleBuilder world =
                Temple.builder("world").addSwitch("tide", "in", "out").addSwitch("lamp", "off", "on");
        world.spent(Holding.of(ARROW).upTo(3).thatCanBeWasted()).mayBring(new Amount(ARROW, 2));
        world.spent(random.nextBoolean() ? Holding.of(Item.GOLD).upTo(5) : Holding.of(Item.GOLD));
        world.endless(random.nextInt(4) == 0);
        Dungeon cave = Dungeon.of("cave", List.of("B1")).resetting(List.of("lamp"));
        cave = random.nextBoolean() ? cave.owning(List.of(Item.SMALL_KEY, ARROW)) : cave;
        switch (random.nextInt(4)) {
            case 0 -> world.restartInPlace("tide");
            case 1 -> world.restart("tide");
            case 2 -> {
                world.restart();
                cave = cave.restartingAt(new Position("B1", 0, 0));
            }
            default -> {}
        }
        world.dungeon(cave);
        world.connect(Connection.between(new Position("1F", 1, 2), new Position("B1", 0, 0))
                .setting(List.of(new Setting("tide", "out"))));
        for (int i = 0; i < 12; i++) {
            Position cell = new Position(i < 6 ? "1F" : "B1", i % 6 / 3, i % 3);
            RoomType type = i == 0 ? RoomType.ENTRANCE : i == 11 ? RoomType.GOAL : RoomType.LOOT;
            RoomBuilder room = world.room(cell, type).token("r" + i);
            if (type == RoomType.LOOT) {
                fill(room, random);
                room.checkpoint(random.nextInt(4) == 0).finale(random.nextInt(12) == 0);
            } else if (type == RoomType.GOAL && random.nextBoolean()) {
                room.needs(Patches.pick(List.of(Condition.has(LAMP), Condition.not(Condition.has(ARROW))), random));
            }
            if (cell.col() < 2) {
                bar(room, Direction.EAST, random);
            }
            if (cell.row() < 1) {
                bar(room, Direction.SOUTH, random);
            }
        }
        return world.build();
    }

    private static void fill(RoomBuilder room, Random random) {
        switch (random.nextInt(8)) {
            case 0 -> room.contents(Loot.NONE.withGold(4)).automatic(random.nextBoolean());
            case 1 -> room.contents(Loot.of(ARROW, ARROW)).availability(Availability.REFILLS);
            case 2 ->
                room.contents(Loot.of(ARROW)).availability(Availability.REFILLS).locked(Item.GOLD);
            case 3 ->
                room.contents(Loot.of(LAMP)).locked(new Amount(Item.GOLD, 3)).onTake("lamp", "on");
            case 4 ->
                room.type(RoomType.MONSTER)
                        .sealed(true)
                        .drops(Loot.of(Item.SMALL_KEY).withGold(2));
            case 5 -> room.type(RoomType.KEY);
            case 6 -> room.type(RoomType.EMPTY).lever("tide", "in", "out");
            default -> room.type(RoomType.EMPTY).lever("lamp", "off", "on");
        }
    }

    private static void bar(RoomBuilder room, Direction side, Random random) {
        switch (random.nextInt(12)) {
            case 0 -> room.side(side, Side.LOCKED);
            case 1 -> room.locked(side, new Amount(ARROW, 2));
            case 2 -> room.needs(side, Condition.switchIs("tide", "out"));
            case 3 -> room.needs(side, Condition.not(Condition.switchIs("lamp", "off")));
            case 4 -> room.needs(side, Condition.has(ARROW, 2));
            case 5 -> room.side(side, Side.ONE_WAY);
            default -> {}
        }
    }
}
