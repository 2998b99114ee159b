package dev.temples.play;

import dev.temples.model.Chore;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The crypt after each kind of edit that a Game Master can make. */
final class Edits {
    private Edits() {}

    static List<Temple> toTheLayout() {
        return apply(Stream.of(
                crypt -> crypt.remove(Crypt.NOOK),
                crypt -> crypt.room("2F", 0, 0, RoomType.EMPTY),
                crypt -> crypt.endsInMasterRoom(true),
                crypt -> crypt.edit(Crypt.NOOK).type(RoomType.CAMP),
                crypt -> crypt.edit(Crypt.NOOK).type(RoomType.KEY),
                crypt -> crypt.edit(Crypt.NOOK).type(RoomType.KEY).keyId("master"),
                crypt -> crypt.edit(Crypt.NOOK).type(RoomType.STAIRS_UP).target(Crypt.GUARD),
                crypt -> crypt.edit(Crypt.NOOK).type(RoomType.STAIRS_UP).target(Crypt.ENTRANCE),
                crypt -> crypt.edit(Crypt.NOOK)
                        .type(RoomType.STAIRS_UP)
                        .target(Crypt.ENTRANCE)
                        .stairsLock(StairsLock.SMALL),
                crypt -> crypt.edit(Crypt.GUARD).side(Direction.EAST, Side.DOOR),
                crypt -> crypt.edit(Crypt.GUARD).side(Direction.EAST, Side.BOMBABLE),
                crypt -> crypt.edit(Crypt.VAULT).side(Direction.WEST, Side.LOCKED),
                crypt -> crypt.edit(Crypt.VAULT).needs(Direction.WEST, Item.MAP),
                crypt -> crypt.edit(Crypt.VAULT).contents(Loot.of(Item.BOSS_KEY)),
                crypt -> crypt.edit(Crypt.GUARD).drops(Loot.of(Item.SMALL_KEY).withGold(6)),
                crypt -> crypt.edit(Crypt.GUARD)
                        .drops(Loot.of(Item.SMALL_KEY, Item.SMALL_KEY).withGold(5))));
    }

    static List<Temple> toAllElse() {
        return apply(Stream.of(
                crypt -> crypt.name("Tomb"),
                crypt -> crypt.description("Tomb"),
                crypt -> crypt.region("Tomb"),
                crypt -> crypt.theme("Tomb"),
                crypt -> crypt.element("Tomb"),
                crypt -> crypt.generated(true),
                crypt -> crypt.properties(GameData.EMPTY.with("music", 1)),
                crypt -> crypt.properties(GameData.EMPTY.with("music", "1")),
                crypt -> crypt.edit(Crypt.GUARD).id("lodge"),
                crypt -> crypt.edit(Crypt.GUARD).name("Lodge"),
                crypt -> crypt.edit(Crypt.GUARD).sealed(false),
                crypt -> crypt.edit(Crypt.GUARD).questId("mugs"),
                crypt -> crypt.edit(Crypt.GUARD).questIds(List.of("mugs")),
                crypt -> crypt.edit(Crypt.GUARD).chore(Chore.of(1)),
                crypt -> crypt.edit(Crypt.GUARD).chore(Chore.of("moth", 1)),
                crypt -> crypt.edit(Crypt.GUARD).chore(Chore.of(1).titled("moth")),
                crypt -> crypt.edit(Crypt.GUARD).properties(GameData.EMPTY.with("dark", List.of(true))),
                crypt -> crypt.edit(Crypt.GUARD)
                        .drops(Loot.of(Item.SMALL_KEY).withGold(5).inChest("loot")),
                crypt -> crypt.edit(Crypt.VAULT).contents(Loot.of(Item.of("frost wand"), Item.of("BIG_KEY")))));
    }

    /** The cistern, unchanged and then after an edit to each of its mechanics. */
    static List<Temple> toMechanics() {
        Condition low = Condition.switchIs("water", "low");
        Condition idol = Condition.has(Cistern.IDOL);
        return apply(
                Cistern::builder,
                Stream.of(
                        temple -> {},
                        temple -> temple.addSwitch("crystal", "red", "blue"),
                        temple -> temple.addSwitch("crystal", "blue", "red"),
                        temple -> temple.spent(Item.of("Coin")),
                        temple -> temple.brings(Cistern.ARROW),
                        temple -> temple.mayBring(Cistern.ARROW),
                        temple -> temple.restart(),
                        temple -> temple.connect(Connection.oneWay(Cistern.LAIR, Cistern.VAULT)),
                        temple -> temple.connect(
                                Connection.oneWay(Cistern.LAIR, Cistern.VAULT).needing(low)),
                        temple -> temple.connect(Connection.between(Cistern.LAIR, Cistern.VAULT)),
                        temple -> temple.edit(Cistern.BASIN).side(Direction.EAST, Side.ONE_WAY),
                        temple -> temple.edit(Cistern.BASIN).side(Direction.EAST, Side.SHORTCUT),
                        temple -> temple.edit(Cistern.LAIR).side(Direction.WEST, Side.SHORTCUT),
                        temple -> temple.edit(Cistern.BASIN).locked(Direction.EAST, Cistern.RED_KEY),
                        temple -> temple.edit(Cistern.BASIN).locked(Direction.EAST, Cistern.ARROW),
                        temple -> temple.edit(Cistern.BASIN).needs(Direction.EAST, low),
                        temple -> temple.edit(Cistern.BASIN).needs(Direction.EAST, Condition.switchIs("water", "high")),
                        temple -> temple.edit(Cistern.BASIN).needs(Direction.EAST, Condition.has(Cistern.IDOL, 2)),
                        temple -> temple.edit(Cistern.BASIN).needs(Direction.EAST, Condition.any(List.of(low, idol))),
                        temple -> temple.edit(Cistern.BASIN).needs(Direction.EAST, Condition.all(List.of(low, idol))),
                        temple -> temple.edit(Cistern.BASIN).automatic(false),
                        temple -> temple.edit(Cistern.BASIN).lever("water", "low"),
                        temple -> temple.edit(Cistern.BASIN).onEnter("water", "low"),
                        temple -> temple.edit(Cistern.BASIN).onTake("water", "low"),
                        temple -> temple.edit(Cistern.VAULT).locked(Cistern.ARROW),
                        temple -> temple.edit(Cistern.ALTAR).needs(low)));
    }

    private static List<Temple> apply(Stream<Consumer<TempleBuilder>> edits) {
        return apply(Crypt::builder, edits);
    }

    private static List<Temple> apply(Supplier<TempleBuilder> original, Stream<Consumer<TempleBuilder>> edits) {
        return edits.map(edit -> {
                    TempleBuilder temple = original.get();
                    edit.accept(temple);
                    return temple.build();
                })
                .toList();
    }
}
