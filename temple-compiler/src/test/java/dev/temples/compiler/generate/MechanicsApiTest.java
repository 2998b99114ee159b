package dev.temples.compiler.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.write.AnyMechanics;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MechanicsApiTest {
    @TempDir
    Path folder;

    @Test
    void aGameNamesSwitchesStatesAndItems() throws Exception {
        TempleBuilder cistern = Temple.builder("cistern")
                .addSwitch("water", "high", "low")
                .spent(Item.of("red-key"))
                .brings(Item.SMALL_KEY);
        cistern.room("1F", 0, 0, RoomType.ENTRANCE).onEnter("water", "low").locked(Direction.EAST, Item.of("red-key"));
        cistern.room("1F", 0, 1, RoomType.GOAL).needs(Condition.has(Item.of("Shard"), 3));
        JavaSource user = new JavaSource("game.User", """
                package game;
                import dev.temples.model.Item;
                import dev.temples.moves.Hero;
                /** Uses each kind of constant. */
                public interface User {
                    /** {@return what it finds} */
                    static String report() {
                        Hero hero = Hero.entering(CisternTemple.TEMPLE);
                        String water = switch (CisternSwitch.WaterState.of(hero)) {
                            case HIGH -> "swim";
                            case LOW -> "walk";
                        };
                        return water + " " + CisternSwitch.WATER.model().name() + " "
                                + CisternSwitch.WaterState.HIGH.setting().state() + " "
                                + java.util.List.of(CisternItem.values()) + " " + CisternItem.of(Item.of("RED_KEY")) + " "
                                + hero.count(CisternItem.SMALL_KEY.item()) + " " + CisternTemple.GOAL.position();
                    }
                }
                """);
        try (CompiledGame game = CompiledGame.of(folder, List.of(Sourced.of(cistern)), user)) {
            assertThat(game.call("User", "report"))
                    .isEqualTo("walk water high [RED_KEY, SHARD, SMALL_KEY] RED_KEY 1 1F:0,1");
        }
    }

    @Test
    void aGameNamesDungeonsPricesAndAmounts() throws Exception {
        TempleBuilder land = Temple.builder("land")
                .spent(Holding.of(Item.GOLD).upTo(99))
                .dungeon(Dungeon.of("dark cave", List.of("B1")));
        land.room("B1", 0, 0, RoomType.ENTRANCE);
        land.room("1F", 0, 0, RoomType.LOOT)
                .id("stall")
                .locked(new Amount(Item.GOLD, 40))
                .contents(Loot.of(List.of(new Amount(Item.of("Seed"), Amount.MAX)))
                        .withGold(7));
        JavaSource user = new JavaSource("game.User", """
                package game;
                import dev.temples.moves.Hero;
                /** Uses each kind of constant. */
                public interface User {
                    /** {@return what it finds} */
                    static String report() {
                        return LandDungeon.of(Hero.entering(LandTemple.TEMPLE)).orElseThrow() + " "
                                + LandDungeon.DARK_CAVE.dungeon().floors() + " "
                                + LandRoom.STALL.price().orElseThrow().equals(LandItem.GOLD.amount(40)) + " "
                                + LandRoom.STALL.gives(LandItem.SEED) + " " + LandRoom.STALL.gives(LandItem.GOLD) + " "
                                + LandItem.GOLD.max().orElseThrow();
                    }
                }
                """);
        try (CompiledGame game = CompiledGame.of(folder, List.of(Sourced.of(land)), user)) {
            assertThat(game.call("User", "report")).isEqualTo("DARK_CAVE [B1] true 1000000 7 99");
        }
    }

    @Test
    void aTempleWithNoMechanicsHasOnlyItsTwoClasses() {
        TempleBuilder plain = Sourced.row("plain", "Hall");
        plain.room("1F", 1, 0, RoomType.KEY).needs(Direction.NORTH, Item.of("Hook"));
        assertThat(JavaGenerator.sources("game", Sourced.of(plain)))
                .extracting(JavaSource::className)
                .containsExactly("game.PlainTemple", "game.PlainRoom");
    }

    @Test
    void everyMechanicWithAwkwardNamesComesBackWhole() throws Exception {
        for (int seed = 0; seed < 8; seed++) {
            SourcedTemple source = Sourced.of(AnyMechanics.temple(seed).toBuilder());
            try (CompiledGame game = CompiledGame.of(folder.resolve("" + seed), List.of(source))) {
                game.assertHolds(source);
                assertEachStateHasAConstant(game, source.temple());
            }
        }
    }

    private static void assertEachStateHasAConstant(CompiledGame game, Temple temple) throws Exception {
        List<Setting> declared = new ArrayList<>();
        for (Switch each : temple.mechanics().switches()) {
            each.states().forEach(state -> declared.add(new Setting(each.name(), state)));
        }
        List<Object> generated = new ArrayList<>();
        for (Class<?> states : game.type(ClassNames.switchEnum(temple.id())).getClasses()) {
            for (Object state : states.isEnum() ? states.getEnumConstants() : new Object[0]) {
                generated.add(states.getMethod("setting").invoke(state));
            }
        }
        assertThat(generated).containsExactlyInAnyOrderElementsOf(declared);
    }

    @Test
    void longListsAndDeepConditionsFit() throws Exception {
        TempleBuilder vast = Temple.builder("vast").addSwitch("s", "a", "b");
        List<Item> items =
                IntStream.range(0, 2_700).mapToObj(i -> Item.of("Gem " + i)).toList();
        Condition needs = Condition.any(items.stream().map(Condition::has).toList());
        for (int depth = 0; depth < 60; depth++) {
            needs = Condition.all(List.of(needs, Condition.switchIs("s", "a")));
        }
        vast.room("1F", 0, 0, RoomType.LOOT)
                .contents(Loot.of(items.toArray(Item[]::new)))
                .needs(needs);
        Position cell = new Position("1F", 0, 0);
        for (int i = 0; i < 2_000; i++) {
            vast.connect(Connection.oneWay(cell, cell));
        }
        SourcedTemple source = Sourced.of(vast);
        try (CompiledGame game = CompiledGame.inEclipse(folder, List.of(source))) {
            game.assertHolds(source);
            assertThat((Object[]) game.call("VastItem", "values")).hasSize(2_700);
        }
    }
}
