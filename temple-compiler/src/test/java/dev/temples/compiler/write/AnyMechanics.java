package dev.temples.compiler.write;

import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lever;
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

    private final Random random;
    private final AnyTemple any;
    private final Temple plain;
    private final TempleBuilder temple;

    private AnyMechanics(long seed) {
        random = new Random(seed);
        any = new AnyTemple(random);
        plain = any.temple();
        temple = plain.toBuilder();
    }

    public static Temple temple(long seed) {
        return new AnyMechanics(seed).build();
    }

    private Temple build() {
        SWITCHES.forEach(name -> temple.addSwitch(name, STATES.toArray(String[]::new)));
        temple.spent(RED);
        any.some(this::item).forEach(temple::brings);
        any.some(this::item).forEach(temple::mayBring);
        if (random.nextBoolean()) {
            temple.restart(SWITCHES.subList(0, random.nextInt(3)).toArray(String[]::new));
        }
        for (Room room : plain.rooms()) {
            furnish(room, temple.edit(room.position()));
            door(room, Direction.EAST);
            door(room, Direction.SOUTH);
            Room other = plain.rooms().get(random.nextInt(plain.rooms().size()));
            if (room.type() != RoomType.PIT && random.nextInt(3) == 0) {
                boolean bothWays = other.type() != RoomType.PIT && random.nextBoolean();
                Condition needs = any.maybe(() -> condition(2)).orElse(Condition.always());
                temple.connect(
                        new Connection(room.position(), other.position(), bothWays, needs, any.maybe(this::lock)));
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
            Item lock = lock();
            near.locked(out, lock);
            if (side != Side.ONE_WAY && random.nextBoolean()) {
                far.locked(out.opposite(), lock);
            }
        }
    }

    private void furnish(Room room, RoomBuilder builder) {
        RoomType type = room.type();
        builder.onEnter(settings());
        if (type == RoomType.PIT) {
            return;
        }
        List<Lever> levers = any.some(() -> new Lever(switchName(), states()));
        builder.levers(levers);
        if (room.hasSomethingToTake()) {
            builder.onTake(settings());
            if (random.nextInt(3) == 0) {
                builder.automatic(true);
                return;
            }
        }
        if (type == RoomType.LOOT || type == RoomType.KEY || type == RoomType.TELEPORT) {
            any.maybe(this::lock).ifPresent(builder::locked);
        }
        boolean offers = room.hasSomethingToTake() || !levers.isEmpty() || type.isLink() || type == RoomType.GOAL;
        if (offers && !room.sealed() && (type != RoomType.BOSS || plain.hasGoal()) && random.nextBoolean()) {
            builder.needs(condition(2));
        }
    }

    private Condition condition(int depth) {
        int form = random.nextInt(depth > 0 ? 3 : 2);
        if (form == 0) {
            return Condition.has(any.pick(Item.BOSS_KEY, Item.of("Shard"), Item.of("3 <b>")), any.pick(1, 1, 3));
        } else if (form == 1) {
            return new Condition.SwitchIs(switchName(), states());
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

    private Item item() {
        return any.pick(lock(), Item.of("Boots"));
    }
}
