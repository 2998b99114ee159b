package dev.temples.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Amount;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a hero holds in each dungeon, where a restart leads, and in which order a move sets switches. */
class WholeGameMovesTest {
    private static final Position FIELD = new Position("Field", 0, 0);
    private static final Position CAVE = new Position("Cave", 0, 0);

    private static TempleBuilder game() {
        TempleBuilder game = Temple.builder("game").endless(true).addSwitch("s", "a", "b", "c");
        game.room(FIELD, RoomType.ENTRANCE);
        game.room(CAVE, RoomType.LOOT).contents(Loot.of(Item.SMALL_KEY, Item.SMALL_KEY, Item.BOSS_KEY));
        return game;
    }

    private static Hero goTo(Hero hero, Position room) {
        return hero.after(hero.legalMoves().stream()
                .filter(move -> move instanceof Move.Go && move.room().equals(room))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void aDungeonsOwnItemsAreHeldAndWastedOnlyThere() {
        Temple temple = game().spent(Holding.of(Item.SMALL_KEY).upTo(5).thatCanBeWasted())
                .brings(new Amount(Item.SMALL_KEY, 9))
                .dungeon(Dungeon.of("cave", List.of("Cave")))
                .connect(Connection.between(FIELD, CAVE))
                .build();
        Hero inside = goTo(Hero.entering(temple), CAVE);
        assertThat(inside.refusal(new Move.Waste(CAVE, Item.SMALL_KEY))).contains(Refusal.NO_KEY);
        inside = inside.after(List.of(new Move.Take(CAVE), new Move.Waste(CAVE, Item.SMALL_KEY)));
        Hero outside = goTo(inside, FIELD);

        assertThat(List.of(inside.keys(), outside.keys(), goTo(outside, CAVE).keys()))
                .containsExactly(1, 5, 1);
        assertThat(inside.items()).containsExactly(Item.BOSS_KEY);
        assertThat(outside.items()).isEmpty();
        assertThat(Hero.resuming(temple, outside.snapshot())).isEqualTo(outside);
    }

    @Test
    void leavingResetsAfterThePassageAndBeforeTheRoom() {
        TempleBuilder game = game().dungeon(Dungeon.of("cave", List.of("Cave")).resetting(List.of("s")))
                .connect(Connection.between(FIELD, CAVE).setting(List.of(new Setting("s", "b"))));
        Hero inside = goTo(Hero.entering(game.build()), CAVE);
        assertThat(inside.stateOf("s")).isEqualTo("b");
        assertThat(goTo(inside, FIELD).stateOf("s")).isEqualTo("a");

        game.edit(FIELD).onEnter("s", "c");
        assertThat(goTo(goTo(Hero.entering(game.build()), CAVE), FIELD).stateOf("s"))
                .isEqualTo("c");
    }

    @Test
    void aRestartLeadsToTheLastOfManyCheckpoints() {
        TempleBuilder game = game().restart();
        for (int col = 1; col <= 300; col++) {
            game.room("Field", 0, col, RoomType.EMPTY).checkpoint(col % 2 == 0);
        }
        Temple temple = game.build();
        Hero hero = Hero.entering(temple);
        for (int col = 1; col <= 300; col++) {
            hero = goTo(hero, hero.position().step(Direction.EAST));
            assertThat(hero.after(hero.restart().orElseThrow()).position().col())
                    .isEqualTo(col - col % 2);
            assertThat(Hero.resuming(temple, hero.snapshot())).isEqualTo(hero);
        }
    }

    @Test
    void inPlaceComesBeforeTheDungeonAndTheDungeonBeforeTheCheckpoint() {
        Position deep = CAVE.step(Direction.EAST);
        TempleBuilder game = game().restart()
                .dungeon(Dungeon.of("cave", List.of("Cave")).restartingAt(CAVE))
                .connect(Connection.between(FIELD, CAVE));
        game.room(deep, RoomType.EMPTY).checkpoint(true);
        Hero hero = goTo(goTo(Hero.entering(game.build()), CAVE), deep);
        assertThat(hero.restart()).contains(new Move.Restart(deep, CAVE));
        assertThat(goTo(goTo(hero, CAVE), FIELD).restart()).contains(new Move.Restart(FIELD, deep));

        hero = goTo(goTo(Hero.entering(game.restartInPlace().build()), CAVE), deep);
        assertThat(hero.restart()).contains(new Move.Restart(deep, deep));
    }
}
