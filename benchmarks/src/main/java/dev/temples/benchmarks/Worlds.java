package dev.temples.benchmarks;

import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Whole games: a field with 200 purses and a shop, and dungeons that each open with the tool of the one before. Each has
 * eight doors and keys of its own, a target for a wastable arrow, a block that resets, and a heart that must not be missed.
 */
final class Worlds {
    /** What sets a world apart. */
    enum Kind {
        /** Grass gives money without end. */
        SAFE,
        /** There is no grass, and a full wallet buys all the wares. */
        THRIFTY,
        /** There is no grass, and one ware too many. */
        SPENDTHRIFT,
        /** One dungeon has a door too many. */
        CLOSET,
        /** One dungeon's tool shuts the way to a heart. */
        MISSED,
        /** The pots of arrows stand in the field, and fetching one resets the block. */
        FAR_POTS,
        /** Each dungeon has a checkpoint, and no room to restart in. */
        CHECKPOINTS
    }

    /** The doors and the target of one dungeon. */
    static final int LOCKS_A_DUNGEON = 9;

    private static final String FIELD = "Field";
    private static final Item COIN = Item.of("Coin");
    private static final Item ARROW = Item.of("Arrow");
    private static final Amount PRICE = new Amount(COIN, 33);

    private final Kind kind;
    private final Random random;
    private final TempleBuilder temple;
    private final Map<String, Integer> roomsOnFloor = new HashMap<>();
    private final List<Position> field = new ArrayList<>();

    private Worlds(Kind kind, long seed) {
        this.kind = kind;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        temple = Temple.builder("world-" + seed)
                .defaultSide(Side.WALL)
                .restart()
                .spent(Holding.of(COIN).upTo(99))
                .spent(Holding.of(ARROW).upTo(30).thatCanBeWasted());
    }

    static Temple of(Kind kind, int dungeons, long seed) {
        return new Worlds(kind, seed).build(dungeons);
    }

    private Temple build(int dungeons) {
        field.add(room(FIELD, RoomType.ENTRANCE));
        while (field.size() < 26) {
            field.add(beside(any(field), FIELD, RoomType.EMPTY, way -> way));
        }
        for (int purse = 0; purse < 200; purse++) {
            loot(any(field), new Amount(COIN, random.nextInt(3) == 0 ? 5 : 1), Availability.MISSABLE);
        }
        Position shop = any(field);
        for (int ware = 0; ware < (kind == Kind.THRIFTY ? 3 : 4); ware++) {
            Item item = ware == 0 ? tool(0) : Item.of("Ware " + ware);
            temple.edit(loot(shop, Amount.one(item), Availability.MISSABLE)).locked(PRICE);
        }
        if (kind != Kind.THRIFTY && kind != Kind.SPENDTHRIFT) {
            loot(any(field), Amount.one(COIN), Availability.REFILLS);
        }
        int faulty = random.nextInt(dungeons);
        for (int number = 0; number < dungeons; number++) {
            addDungeon(number, number == faulty);
        }
        beside(field.get(0), FIELD, RoomType.GOAL, way -> way.needing(Condition.has(tool(dungeons))));
        return temple.build();
    }

    private void addDungeon(int number, boolean isFaulty) {
        String floor = "D" + number;
        String block = "block" + number;
        UnaryOperator<Connection> door = way -> way.lockedWith(Item.SMALL_KEY);
        Position mouth = beside(any(field), floor, RoomType.KEY, way -> way.needing(Condition.has(tool(number))));
        List<Position> halls = new ArrayList<>(List.of(mouth));
        while (halls.size() < LOCKS_A_DUNGEON) {
            halls.add(beside(any(halls), floor, RoomType.KEY, door));
        }
        loot(any(halls), Amount.one(Item.BOSS_KEY), Availability.MISSABLE);
        loot(any(halls), Amount.one(Item.of("Heart")), Availability.UNMISSABLE);
        Position range = any(halls);
        loot(kind == Kind.FAR_POTS ? any(field) : range, Amount.one(ARROW), Availability.REFILLS);
        Position plate = beside(range, floor, RoomType.EMPTY, way -> way.lockedWith(ARROW));
        temple.addSwitch(block, "home", "on-plate", "in-corner");
        temple.edit(plate).lever(block, "on-plate", "in-corner").needs(Condition.switchIs(block, "home"));
        Position lair = room(floor, RoomType.EMPTY);
        temple.connect(Connection.oneWay(plate, lair)
                        .needing(Condition.has(Item.BOSS_KEY).and(Condition.switchIs(block, "on-plate"))))
                .connect(Connection.oneWay(lair, mouth));
        loot(lair, Amount.one(tool(number + 1)), Availability.MISSABLE);
        if (isFaulty && kind == Kind.CLOSET) {
            beside(mouth, floor, RoomType.EMPTY, door);
        } else if (isFaulty && kind == Kind.MISSED) {
            Position nook = room(floor, RoomType.EMPTY);
            temple.connect(Connection.oneWay(mouth, nook).needing(Condition.not(Condition.has(tool(number + 1)))))
                    .connect(Connection.oneWay(nook, mouth));
            loot(nook, Amount.one(Item.of("Heart")), Availability.UNMISSABLE);
        }
        Dungeon dungeon = Dungeon.of(floor, List.of(floor)).resetting(List.of(block));
        temple.edit(any(halls)).checkpoint(kind == Kind.CHECKPOINTS);
        temple.dungeon(kind == Kind.CHECKPOINTS ? dungeon : dungeon.restartingAt(mouth));
    }

    private Position loot(Position next, Amount amount, Availability availability) {
        Position room = beside(next, next.floor(), RoomType.LOOT, way -> way);
        temple.edit(room).contents(Loot.of(List.of(amount))).availability(availability);
        return room;
    }

    private Position beside(Position next, String floor, RoomType type, UnaryOperator<Connection> barred) {
        Position room = room(floor, type);
        temple.connect(barred.apply(Connection.between(next, room)));
        return room;
    }

    private Position room(String floor, RoomType type) {
        int number = roomsOnFloor.merge(floor, 1, Integer::sum) - 1;
        Position room = new Position(floor, number / 16, number % 16);
        temple.room(room, type);
        return room;
    }

    private Position any(List<Position> rooms) {
        return rooms.get(random.nextInt(rooms.size()));
    }

    private static Item tool(int number) {
        return Item.of("Tool " + number);
    }
}
