package dev.temples.play;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.WEST;
import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.List;
import org.junit.jupiter.api.Test;

/** A meadow that refills, a stall, and a mine with a locked goal. */
class WholeGameRunTest {
    private static final Item LAMP = Item.of("Lamp");
    private static final Position MEADOW = new Position("1F", 0, 1);
    private static final Position STALL = new Position("1F", 0, 2);

    private static TempleBuilder game(String mine) {
        TempleBuilder game = Temple.builder("game").restart();
        game.spent(Holding.of(Item.GOLD).upTo(50).thatCanBeWasted()).dungeon(Dungeon.of(mine, List.of(mine)));
        game.room("1F", 0, 0, RoomType.ENTRANCE);
        game.room(MEADOW, RoomType.LOOT)
                .name("Meadow")
                .contents(Loot.NONE.withGold(30))
                .availability(Availability.REFILLS);
        game.room(STALL, RoomType.LOOT)
                .name("Stall")
                .contents(Loot.of(LAMP))
                .locked(new Amount(Item.GOLD, 40))
                .checkpoint(true);
        game.room(mine, 0, 0, RoomType.MONSTER)
                .name("Adit")
                .sealed(true)
                .drops(Loot.of(Item.SMALL_KEY))
                .side(EAST, Side.LOCKED);
        game.room(mine, 0, 1, RoomType.GOAL).needs(Condition.has(LAMP));
        return game.connect(Connection.between(STALL, new Position(mine, 0, 0)));
    }

    private final Run run = Run.enter(game("mine").build(), Save.NEW);

    @Test
    void moneyIsPaidWastedAndLostInPlainWords() {
        assertThat(run.waste(Item.GOLD).text()).isEqualTo("You have no gold.");
        assertThat(run.waste(LAMP).refusal()).contains(Reason.NOT_WASTABLE);
        run.go(EAST);
        run.take();
        run.go(EAST);
        assertThat(run.take().text()).isEqualTo("The loot costs 40 gold, and you have 30.");
        run.go(WEST);
        assertThat(run.take().text()).isEqualTo("You take: 30 gold.\nYou have no room for 10 gold.");
        run.go(EAST);
        assertThat(run.take().text()).isEqualTo("You pay 40 gold.\nYou take: Lamp.");
        assertThat(run.waste(Item.GOLD).text()).isEqualTo("You use up 1 gold.");
        assertThat(run.gold()).isEqualTo(9);
    }

    @Test
    void aDungeonKeepsItsKeysAndARestartLeadsToTheCheckpoint() {
        intoTheMine();
        assertThat(run.hero().keys()).isOne();

        assertThat(run.restart().text())
                .isEqualTo("You go back to your checkpoint.\nYou enter Stall.\nYou have left mine.");
        assertThat(run.hero().keys()).isZero();
    }

    @Test
    void aRestartInPlaceEntersNothing() {
        Run loaded = Run.enter(game("mine").restartInPlace().build(), Save.NEW);
        loaded.go(EAST);

        assertThat(loaded.restart().events()).containsExactly(new Event.Respawned(Event.Respawned.At.SAME_PLACE));
        assertThat(loaded.position()).isEqualTo(MEADOW);
    }

    @Test
    void countsAndTheCheckpointSurviveAPatch() {
        intoTheMine();
        TempleBuilder patch = game("pit");
        patch.edit(STALL).finale(true);
        Run carried = Run.enter(patch.build(), run.save());
        assertThat(carried.position().floor()).isEqualTo("pit");
        assertThat(carried.gold()).isEqualTo(30);
        assertThat(carried.hero().keys()).isOne();
        assertThat(carried.hero().checkpoint()).contains(STALL);

        patch.spent(Holding.of(Item.GOLD).upTo(20))
                .edit(STALL)
                .checkpoint(false)
                .unlocked();
        patch.edit(MEADOW).checkpoint(true);
        carried = Run.enter(patch.build(), run.save());
        assertThat(carried.gold()).isEqualTo(20);
        assertThat(carried.hero().checkpoint()).contains(MEADOW);
    }

    @Test
    void aFinaleThatIsTakenOutLeavesTheSaveWhole() {
        TempleBuilder announced = game("mine");
        announced.edit(MEADOW).finale(true);
        Run before = Run.enter(announced.build(), Save.NEW);
        assertThat(before.go(EAST).events()).endsWith(new Event.FinaleEntered());

        assertThat(Run.enter(game("mine").build(), before.save()).position()).isEqualTo(MEADOW);
    }

    @Test
    void hintsNameEachDeedAndAnEndlessRunIsWonOnce() {
        Run endless = Run.enter(game("mine").endless(true).build(), Save.NEW);
        List<String> hints = new ArrayList<>();
        while (endless.hint().isPresent()) {
            Hint hint = endless.hint().orElseThrow();
            hints.add(hint.text());
            hint.moves().forEach(endless::make);
            if (hint.kind() == Hint.Kind.FIGHT) {
                endless.fight();
            }
        }

        assertThat(hints)
                .containsExactlyInAnyOrder(
                        "Take the loot in Meadow, 1F (0,1), 2 times: 30 gold.",
                        "Spend 40 gold on the loot in Stall, 1F (0,2): Lamp.",
                        "Win the fight in Adit, mine (0,0).",
                        "Open the east door of Adit, mine (0,0).",
                        "Go to the goal, mine (0,1).");
        assertThat(endless.go(WEST).isDone() && endless.hasWon() && !endless.isOver())
                .isTrue();
        assertThat(endless.go(EAST).events()).doesNotContain(new Event.Won());
    }

    @Test
    void anEndlessTempleWithNoGoalIsNeverWon() {
        Run town = Run.enter(
                game("mine").endless(true).remove(new Position("mine", 0, 1)).build(), Save.NEW);

        assertThat(town.hasWon()).isFalse();
        assertThat(town.arrival().events()).doesNotContain(new Event.Won());
    }

    @Test
    void aNegatedConditionSaysWhatIsTooMuch() {
        TempleBuilder game = game("mine");
        Condition rich = Condition.any(List.of(Condition.has(Item.GOLD, 20), Condition.has(LAMP)));
        game.edit(MEADOW).needs(EAST, Condition.not(rich));
        Run poor = Run.enter(game.build(), Save.NEW);
        poor.go(EAST);
        poor.take();

        assertThat(poor.go(EAST).text()).isEqualTo("The east door needs you to have fewer than 20 gold.");
    }

    private void intoTheMine() {
        run.go(EAST);
        run.take();
        run.go(EAST);
        run.goTo(new Position("mine", 0, 0));
        run.fight();
    }
}
