package dev.temples.explain;

import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A small temple of a field and a cave, with some of every mechanic of a whole game. */
final class RandomWholeGame {
    private static final Item RUPEE = Item.of("Rupee");
    private static final List<Item> KEPT = List.of(Item.of("Lamp"), Item.of("Gem"));

    private final Random random;
    private final TempleBuilder temple = Temple.builder("game").defaultSide(Side.WALL);
    private final List<Position> rooms = new ArrayList<>();
    private final boolean hasMax;

    private RandomWholeGame(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        hasMax = !oneIn(3);
    }

    static Temple of(long seed) {
        return new RandomWholeGame(seed).build();
    }

    private Temple build() {
        int count = 4 + random.nextInt(5);
        for (int i = 0; i < count; i++) {
            rooms.add(new Position(i == 0 || (i > 1 && oneIn(2)) ? "Field" : "Cave", 0, i));
        }
        Holding money = hasMax ? Holding.of(RUPEE).upTo(3 + random.nextInt(4)) : Holding.of(RUPEE);
        temple.spent(oneIn(6) ? money.thatCanBeWasted() : money)
                .addSwitch("water", "low", "high")
                .endless(oneIn(5));
        Dungeon cave = Dungeon.of("cave", List.of("Cave")).resetting(oneIn(3) ? List.of("water") : List.of());
        if (oneIn(8)) {
            temple.restartInPlace("water");
        } else if (oneIn(3)) {
            temple.restart();
            cave = oneIn(3) ? cave.restartingAt(rooms.get(1)) : cave;
        }
        temple.dungeon(cave);
        if (oneIn(6)) {
            temple.mayBring(KEPT.get(0));
        }
        temple.room(rooms.get(0), RoomType.ENTRANCE);
        for (int i = 1; i < count; i++) {
            furnish(
                    temple.room(rooms.get(i), i == count - 1 && !oneIn(12) ? RoomType.GOAL : RoomType.EMPTY),
                    i < count - 1);
            connect(rooms.get(random.nextInt(i)), rooms.get(i));
            if (i > 1 && oneIn(4)) {
                connect(rooms.get(i), rooms.get(random.nextInt(i)));
            }
        }
        return temple.endless(temple.build().rooms(RoomType.GOAL).isEmpty() || oneIn(5))
                .build();
    }

    private void furnish(RoomBuilder room, boolean mayHoldLoot) {
        room.checkpoint(oneIn(6)).finale(oneIn(12));
        if (!mayHoldLoot) {
            return;
        }
        int kind = random.nextInt(7);
        if (kind == 0) {
            room.lever("water", oneIn(2) ? new String[] {"low", "high"} : new String[] {"high"});
            return;
        }
        Item item = kind < 3 ? RUPEE : kind == 3 ? Item.SMALL_KEY : KEPT.get(kind % 2);
        room.type(RoomType.LOOT)
                .contents(Loot.of(List.of(new Amount(item, item.equals(RUPEE) ? 2 + random.nextInt(3) : 1))));
        room.availability(
                item.equals(RUPEE) && hasMax && oneIn(4)
                        ? Availability.REFILLS
                        : oneIn(3) ? Availability.UNMISSABLE : Availability.MISSABLE);
        if (!item.equals(RUPEE) && oneIn(3)) {
            room.locked(new Amount(RUPEE, 1 + random.nextInt(3)));
        }
    }

    private void connect(Position from, Position to) {
        Connection way = oneIn(5) ? Connection.oneWay(from, to) : Connection.between(from, to);
        way = oneIn(4) ? way.needing(condition(2)) : way;
        way = oneIn(10) ? way.setting(List.of(new Setting("water", oneIn(2) ? "low" : "high"))) : way;
        if (oneIn(5)) {
            way = way.lockedWith(
                    from.floor().equals(to.floor()) && oneIn(2) ? Amount.one(Item.SMALL_KEY) : new Amount(RUPEE, 2));
        }
        temple.connect(way);
    }

    private Condition condition(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 7)) {
            case 0, 1 -> Condition.has(KEPT.get(random.nextInt(2)));
            case 2 -> Condition.has(RUPEE, 1 + random.nextInt(3));
            case 3 -> Condition.switchIs("water", oneIn(2) ? "low" : "high");
            case 4, 5 -> Condition.not(condition(depth - 1));
            default -> Condition.atLeast(1 + random.nextInt(2), List.of(condition(depth - 1), condition(depth - 1)));
        };
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
