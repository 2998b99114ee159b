package dev.temples.compiler.write;

import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Floor;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Loot;
import dev.temples.model.Room;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Adds every mechanic, with awkward names, to {@link AnyTemple}, wherever a file may have it. */
public final class AnyMechanics {
    private static final List<String> SWITCHES = List.of("water", "Water", "comment", "s1", "水 \"$L\" */");
    private static final List<String> STATES = List.of("low", "Low", "1", "?", "a\\b");
    private static final Item RED = Item.of("key1");

    private static final Item COIN = Item.of("*/ coin");
    private static final Item RELIC = Item.of("Relic");

    private final Random random;
    private final AnyTemple any;
    private final Temple plain;
    private final TempleBuilder temple;
    private final boolean endless;

    private AnyMechanics(long seed) {
        random = new Random(seed);
        any = new AnyTemple(random);
        plain = any.temple();
        endless = random.nextInt(4) == 0;
        temple = plain.toBuilder().endless(endless);
    }

    public static Temple temple(long seed) {
        return new AnyMechanics(seed).build();
    }

    private Temple build() {
        SWITCHES.forEach(name -> temple.addSwitch(name, STATES.toArray(String[]::new)));
        temple.spent(RED).spent(new Holding(COIN, Optional.of(any.pick(1, 99)), random.nextBoolean()));
        any.some(() -> new Amount(COIN, any.pick(2, 1_000))).forEach(temple::mayBring);
        any.some(() -> new Amount(item(), any.pick(2, Amount.MAX))).forEach(temple::brings);
        any.some(this::item).forEach(temple::brings);
        any.some(this::item).forEach(temple::mayBring);
        String[] resets = SWITCHES.subList(0, random.nextInt(3)).toArray(String[]::new);
        int restart = random.nextInt(3);
        if (restart == 1) {
            temple.restart(resets);
        } else if (restart == 2) {
            temple.restartInPlace(resets);
        }
        for (Floor floor : plain.floors()) {
            Dungeon dungeon = Dungeon.of(floor.name(), List.of(floor.name()))
                    .owning(any.pick(List.of(), List.of(RELIC)))
                    .resetting(List.of(resets));
            if (!floor.rooms().isEmpty() && random.nextBoolean()) {
                temple.dungeon(
                        restart == 0
                                ? dungeon
                                : dungeon.restartingAt(floor.rooms().get(0).position()));
            }
        }
        for (Room room : plain.rooms()) {
            furnish(room, temple.edit(room.position()));
            door(room, Direction.EAST);
            door(room, Direction.SOUTH);
            Room other = plain.rooms().get(random.nextInt(plain.rooms().size()));
            if (room.type() != RoomType.PIT && random.nextInt(3) == 0) {
                boolean bothWays = other.type() != RoomType.PIT && random.nextBoolean();
                Condition needs = any.maybe(() -> condition(2)).orElse(Condition.always());
                Connection way = new Connection(room.position(), other.position(), bothWays, needs, Optional.empty())
                        .setting(settings());
                temple.connect(random.nextBoolean() ? way : way.lockedWith(price()));
            }
        }
        return temple.build();
    }

    private void door(Room room, Direction way) {
        Optional<Room> next = plain.roomAt(room.position().step(way));
        if (next.isEmpty() || random.nextBoolean()) {
            return;
        }
        boolean forth = random.nextBoolean();
        Direction out = forth ? way : way.opposite();
        RoomBuilder near = temple.edit((forth ? room : next.get()).position());
        RoomBuilder far = temple.edit((forth ? next.get() : room).position());
        Side side = any.pick(Side.DOOR, Side.LOCKED, Side.MASTERLOCKED, Side.ONE_WAY, Side.SHORTCUT);
        near.side(out, side).needs(out, condition(3));
        far.side(out.opposite(), Side.DOOR);
        if (side != Side.SHORTCUT && random.nextBoolean()) {
            Amount lock = price();
            near.locked(out, lock);
            if (side != Side.ONE_WAY && random.nextBoolean()) {
                far.locked(out.opposite(), lock);
            }
        }
    }

    private void furnish(Room room, RoomBuilder builder) {
        RoomType type = room.type();
        builder.onEnter(settings()).checkpoint(random.nextInt(5) == 0).finale(random.nextInt(5) == 0);
        if (type == RoomType.PIT) {
            return;
        }
        List<Lever> levers = any.some(() -> new Lever(switchName(), states()));
        builder.levers(levers);
        if (room.hasSomethingToTake()) {
            builder.onTake(settings());
            boolean isLoot = type == RoomType.LOOT || type == RoomType.KEY || type.isFight();
            builder.availability(isLoot && random.nextBoolean() ? Availability.UNMISSABLE : Availability.MISSABLE);
            if (random.nextInt(3) == 0) {
                builder.automatic(true);
                return;
            }
        }
        if (type == RoomType.LOOT || type == RoomType.KEY || type == RoomType.TELEPORT) {
            any.maybe(this::price).ifPresent(builder::locked);
        }
        if (type == RoomType.LOOT && random.nextBoolean()) {
            builder.contents(Loot.of(List.of(new Amount(COIN, any.pick(1, 20, Amount.MAX)))))
                    .availability(Availability.REFILLS);
        }
        boolean offers = room.hasSomethingToTake() || !levers.isEmpty() || type.isLink() || type == RoomType.GOAL;
        if (offers && !room.sealed() && (type != RoomType.BOSS || plain.hasGoal() || endless) && random.nextBoolean()) {
            builder.needs(condition(2));
        }
    }

    private Condition condition(int depth) {
        int form = random.nextInt(depth > 0 ? 4 : 2);
        if (form == 0) {
            return Condition.has(
                    any.pick(Item.BOSS_KEY, Item.of("Shard"), COIN, Item.SMALL_KEY, Item.of("3 <b>")),
                    any.pick(1, 1, 3));
        } else if (form == 1) {
            return new Condition.SwitchIs(switchName(), states());
        } else if (form == 2) {
            return Condition.not(condition(depth - 1));
        }
        List<Condition> parts = new ArrayList<>(any.some(() -> condition(depth - 1)));
        parts.add(condition(depth - 1));
        return Condition.atLeast(1 + random.nextInt(3), parts);
    }

    private List<Setting> settings() {
        return SWITCHES.stream()
                .filter(name -> random.nextInt(6) == 0)
                .map(name -> new Setting(name, states().get(0)))
                .toList();
    }

    private String switchName() {
        return SWITCHES.get(random.nextInt(SWITCHES.size()));
    }

    private List<String> states() {
        int first = random.nextInt(STATES.size() - 1);
        return STATES.subList(first, first + 1 + random.nextInt(2));
    }

    private Item lock() {
        return any.pick(Item.SMALL_KEY, Item.BOSS_KEY, Item.BOMB, RED);
    }

    private Amount price() {
        Item item = lock();
        return new Amount(item, item.equals(Item.BOSS_KEY) ? 1 : any.pick(1, 1, 40));
    }

    private Item item() {
        return any.pick(lock(), Item.of("Boots"));
    }
}
