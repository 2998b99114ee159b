package dev.temples.compiler.write;

import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/** A temple, sound or not, that may use every field of the model with awkward values. */
public record AnyTemple(Random random) {
    /** One with no mechanics but, perhaps, a goal. */
    public Temple temple() {
        TempleBuilder temple = Temple.builder(pick("crypt", "1F", "Höhle 城"))
                .generated(random.nextBoolean())
                .endsInMasterRoom(random.nextBoolean())
                .defaultSide(pick(Side.DOOR, Side.WALL))
                .properties(data(2));
        maybe(this::text).ifPresent(temple::name);
        maybe(this::text).ifPresent(temple::description);
        maybe(this::text).ifPresent(temple::region);
        maybe(this::text).ifPresent(temple::theme);
        maybe(this::text).ifPresent(temple::element);
        List<String> floors = new ArrayList<>(List.of("B1", "1F", "2F", "Roof: \"top\""));
        Collections.shuffle(floors, random);
        for (String floor : floors.subList(0, random.nextInt(5))) {
            temple.floor(floor);
            for (int cell = 0; cell < 9; cell++) {
                if (random.nextInt(3) == 0) {
                    RoomType type = pick(RoomType.values());
                    describe(temple.room(floor, cell / 3, cell % 3, type), type, floors);
                }
            }
        }
        return temple.build();
    }

    private void describe(RoomBuilder room, RoomType type, List<String> floors) {
        for (Direction direction : Direction.values()) {
            maybe(() -> pick(Side.DOOR, Side.LOCKED, Side.MASTERLOCKED, Side.BOMBABLE, Side.WALL))
                    .ifPresent(side -> room.side(direction, side));
            maybe(() -> pick(Item.BOSS_KEY, Item.of("Hook"))).ifPresent(item -> room.needs(direction, item));
        }
        maybe(this::text).ifPresent(room::id);
        maybe(this::text).ifPresent(room::name);
        maybe(this::loot).ifPresent(room::contents);
        maybe(this::loot).ifPresent(room::drops);
        maybe(() -> pick("master", "small")).ifPresent(room::keyId);
        maybe(random::nextBoolean).ifPresent(room::sealed);
        maybe(this::text).ifPresent(room::questId);
        maybe(() -> new Chore(maybe(this::text), random.nextInt(14), maybe(this::text)))
                .ifPresent(room::chore);
        maybe(() -> floors.get(random.nextInt(floors.size()))).ifPresent(room::targetFloor);
        maybe(() -> random.nextInt(4)).ifPresent(row -> room.targetCell(row, random.nextInt(4)));
        room.questIds(some(this::text))
                .properties(data(2))
                .stairsLock(type.isStairs() ? pick(StairsLock.values()) : StairsLock.NONE);
    }

    private Loot loot() {
        return new Loot(
                some(() -> pick(Item.SMALL_KEY, Item.BOMB, Item.BOSS_KEY, Item.MAP, Item.of("Gaia's Hammer"))),
                pick(0, 0, 50),
                maybe(() -> pick("dungeon", "loot")));
    }

    private GameData data(int depth) {
        GameData data = GameData.EMPTY;
        for (String key : some(() -> pick("sides", "lockOnEntr", "properties", "$schema", "", "music"))) {
            data = data.with(key, value(depth));
        }
        return data;
    }

    private Object value(int depth) {
        return switch (random.nextInt(depth > 0 ? 5 : 3)) {
            case 0 -> text();
            case 1 -> random.nextBoolean();
            case 2 -> new BigDecimal(pick("0", "-1.50", "1E+30", "0.0000000001", "12345678901234567890123"));
            case 3 -> data(depth - 1);
            default -> some(() -> random.nextInt(4) == 0 ? GameData.Gap.NULL : value(depth - 1));
        };
    }

    private String text() {
        return pick("", " Hall ", "locked", "a\"b\\c\n\t", "// */ </script>", "😀\uD800\uFFFD");
    }

    <T> List<T> some(Supplier<T> each) {
        List<T> values = new ArrayList<>();
        for (int left = random.nextInt(3); left > 0; left--) {
            values.add(each.get());
        }
        return values;
    }

    <T> Optional<T> maybe(Supplier<T> value) {
        return random.nextInt(3) == 0 ? Optional.of(value.get()) : Optional.empty();
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
