package dev.temples.moves;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.WEST;
import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Sketch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.solve.mechanics.RandomMechanics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HeroMechanicsTest {
    private static final Item RED = Item.of("red-key");
    private static final Item GEM = Item.of("Gem");
    private static final Condition LOW = Condition.switchIs("water", "low");

    private final TempleBuilder temple =
            Sketch.of("E-.-.").addSwitch("water", "high", "low").spent(RED);

    private static Passage way(Hero hero, Direction direction) {
        return hero.temple().exits(hero.position()).stream()
                .filter(passage -> passage.direction().equals(Optional.of(direction)))
                .findFirst()
                .orElseThrow();
    }

    private static Hero go(Hero hero, Direction direction) {
        return hero.after(new Move.Go(way(hero, direction)));
    }

    @Test
    void aLeverOpensADoorOnlyWhileItIsSet() {
        temple.edit(at(0, 0)).lever("water", "high", "low").needs(EAST, LOW);
        Hero hero = Hero.entering(temple.build());
        Move go = new Move.Go(way(hero, EAST));
        Move drain = new Move.Set(at(0, 0), new Setting("water", "low"));
        Move flood = new Move.Set(at(0, 0), new Setting("water", "high"));

        assertThat(hero.refusal(go)).contains(Refusal.CONDITION_FAILS);
        assertThat(hero.refusal(flood)).contains(Refusal.NO_CHANGE);
        assertThat(hero.legalMoves()).containsExactly(drain);
        assertThat(hero.after(drain).legalMoves()).containsExactly(flood, go);
        assertThat(hero.after(List.of(drain, flood))).isEqualTo(hero);
    }

    @Test
    void openingSpendsItsOwnItemThoughAConditionBarsTheWay() {
        temple.brings(Item.SMALL_KEY)
                .mayBring(RED)
                .edit(at(0, 0))
                .locked(EAST, RED)
                .needs(EAST, LOW);
        Hero without = Hero.entering(temple.build());
        Move open = new Move.Open(way(without, EAST));
        Hero opened = Hero.entering(temple.build(), List.of(RED)).after(open);

        assertThat(without.refusal(open)).contains(Refusal.NO_ITEM_TO_SPEND);
        assertThat(opened.count(RED)).isZero();
        assertThat(opened.keys()).isOne();
        assertThat(opened.brought()).containsExactly(RED);
        assertThat(opened.legalMoves()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> Hero.entering(temple.build(), List.of(RED, RED)));
    }

    @Test
    void aShortcutOpensOnlyFromItsOwnRoom() {
        temple.edit(at(0, 0)).side(EAST, Side.SHORTCUT);
        temple.edit(at(0, 2)).side(WEST, Side.SHORTCUT);
        Hero hero = Hero.entering(temple.build());
        Hero between = go(hero.after(new Move.Open(way(hero, EAST))), EAST);

        assertThat(between.refusal(new Move.Open(way(between, EAST)))).contains(Refusal.WRONG_SIDE);
        assertThat(between.legalMoves()).containsExactly(new Move.Go(way(between, WEST)));
    }

    @Test
    void automaticLootIsTakenOnceAndAfterWhatEnteringSets() {
        temple.edit(at(0, 1))
                .type(RoomType.LOOT)
                .contents(Loot.of(GEM, GEM))
                .automatic(true)
                .onEnter("water", "high")
                .onTake("water", "low");
        Hero first = go(Hero.entering(temple.build()), EAST);
        Hero second = go(go(first, WEST), EAST);

        assertThat(first.stateOf("water")).isEqualTo("low");
        assertThat(second.stateOf("water")).isEqualTo("high");
        assertThat(second.count(GEM)).isEqualTo(2);
        assertThat(second.taken()).containsExactly(at(0, 1));
    }

    @Test
    void anEmptyLockedChestStillTakesTheKey() {
        temple.brings(Item.SMALL_KEY).edit(at(0, 1)).type(RoomType.LOOT).locked(Item.SMALL_KEY);

        Hero hero = go(Hero.entering(temple.build()), EAST).after(new Move.Take(at(0, 1)));

        assertThat(hero.keys()).isZero();
    }

    @Test
    void aRestartResetsAndThenEnters() {
        temple.addSwitch("bell", "still", "rung")
                .addSwitch("door", "shut", "open")
                .restart("water", "bell");
        temple.edit(at(0, 0)).onEnter("bell", "rung");
        temple.edit(at(0, 1)).onEnter("water", "low").onEnter("door", "open");

        Hero hero = go(Hero.entering(temple.build()), EAST).after(new Move.Restart(at(0, 1), at(0, 0)));

        assertThat(hero.position()).isEqualTo(at(0, 0));
        assertThat(hero.switches()).extracting(Setting::state).containsExactly("high", "rung", "open");
    }

    @Test
    void aGoalWinsAfterWhatEnteringItSetsAndABossIsNoBar() {
        temple.edit(at(0, 1)).type(RoomType.BOSS);
        temple.edit(at(0, 2)).type(RoomType.GOAL).needs(LOW);
        assertThat(go(go(Hero.entering(temple.build()), EAST), EAST).hasWon()).isFalse();

        temple.edit(at(0, 2)).onEnter("water", "low");
        assertThat(go(go(Hero.entering(temple.build()), EAST), EAST).hasWon()).isTrue();
    }

    @Test
    void anyHeroResumesFromItsSnapshot() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Temple played = new RandomMechanics(seed, 12, 2).build();
            Hero hero = Hero.entering(played, played.mechanics().mayBring());
            for (int i = 0; i < 30 && !hero.legalMoves().isEmpty(); i++) {
                hero = hero.after(
                        hero.legalMoves().get(random.nextInt(hero.legalMoves().size())));
                Hero resumed = Hero.resuming(played, hero.snapshot());

                assertThat(resumed).isEqualTo(hero);
                assertThat(resumed.snapshot()).isEqualTo(hero.snapshot());
                assertThat(resumed.legalMoves()).isEqualTo(hero.legalMoves());
            }
        }
    }
}
