package dev.temples.play;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.NORTH;
import static dev.temples.model.Direction.SOUTH;
import static dev.temples.model.Direction.WEST;
import static dev.temples.play.Cistern.ARROW;
import static dev.temples.play.Cistern.HIGH;
import static dev.temples.play.Cistern.LOW;
import static dev.temples.play.Cistern.RED_KEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.model.Chore;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class MechanicsRunTest {
    private final Temple cistern = Cistern.builder().build();
    private final Run run = Run.enter(cistern, Save.NEW);

    @Test
    void aLeverSetsItsSwitchAndADoorSaysWhatItWaitsFor() {
        assertRefused(run.go(EAST), Reason.CONDITION_FAILS, "The east door needs water to be low.");
        assertRefused(run.set(HIGH), Reason.NO_CHANGE, "That is done already.");

        assertThat(run.set(() -> LOW).events()).containsExactly(new Event.Switched(LOW));

        assertThat(run.isSet(LOW)).isTrue();
        assertThat(run.go(EAST).isDone()).isTrue();
        assertRefused(run.set(HIGH), Reason.NO_LEVER, "Nothing here does that.");
    }

    @Test
    void automaticLootIsTakenOnEnteringAndOnlyOnce() {
        run.set(LOW);

        assertThat(run.go(EAST).events())
                .containsExactly(
                        new Event.Entered(cistern.room(Cistern.BASIN)), new Event.Took(Loot.of(RED_KEY), "1F:0,1"));
        run.go(WEST);
        assertThat(run.go(EAST).events()).hasSize(1);
    }

    @Test
    void aLockedChestUsesUpItsKeyAndCanWinTheRunByWhatItHolds() {
        run.go(SOUTH);
        assertRefused(run.take(), Reason.NO_ITEM_TO_SPEND, "You have no red-key.");
        run.go(NORTH);
        Cistern.toTheBasin(run).go(WEST);
        run.go(SOUTH);

        assertThat(run.take().events())
                .containsExactly(new Event.Took(Loot.of(Cistern.IDOL), "1F:1,0"), new Event.Switched(HIGH));

        assertThat(run.hero().count(RED_KEY)).isZero();
        run.open(EAST);
        assertThat(run.go(EAST).events()).endsWith(new Event.Won());
    }

    @Test
    void aShortcutOpensFromOneEndOnly() {
        Cistern.toTheBasin(run).go(SOUTH);
        assertThat(run.hasWon()).isFalse();
        assertRefused(run.go(WEST), Reason.SHUT, "The west door is a shortcut that is still shut.");
        assertRefused(run.open(WEST), Reason.WRONG_SIDE, "The west door opens only from the other side.");
        run.restart();
        run.go(SOUTH);

        assertThat(run.open(EAST).text()).isEqualTo("You open the east door.");
    }

    @Test
    void aRestartResetsItsSwitchesEvenFromASealedRoom() {
        Cistern.toTheBasin(run).go(EAST);
        assertThat(run.isSealed()).isTrue();

        assertThat(run.restart().events())
                .containsExactly(new Event.Respawned(), new Event.Entered(run.room()), new Event.Switched(HIGH));

        assertThat(run.hero().count(RED_KEY)).isEqualTo(1);
        assertThat(Run.enter(Crypt.temple(), Save.NEW).restart().refusal()).contains(Reason.NO_RESTART);
    }

    @Test
    void aBroughtItemOpensAPassageAndStaysWithTheRun() {
        assertRefused(run.goTo(Cistern.LAIR), Reason.SHUT, "The way by the passage takes an Arrow to open.");
        assertRefused(run.travel(), Reason.NO_WAY, "No stairs, pit or teleport lead on from here.");
        Run armed = Run.enter(cistern, Save.NEW, List.of(ARROW));

        assertThat(armed.openTo(Cistern.LAIR).isDone()).isTrue();

        assertThat(armed.goTo(Cistern.LAIR).isDone()).isTrue();
        assertThat(Run.enter(cistern, armed.save()).hero()).isEqualTo(armed.hero());
        assertThatThrownBy(() -> Run.enter(cistern, Save.NEW, List.of(Item.BOMB)))
                .hasMessageContaining("cannot bring");
    }

    @Test
    void whatTheEntranceDoesIsToldOnceAndNotRepeatedOnResuming() {
        TempleBuilder draining = Cistern.builder();
        draining.edit(Cistern.PORCH).onEnter("water", "low");
        Run first = Run.enter(draining.build(), Save.NEW);
        assertThat(first.arrival().events()).endsWith(new Event.Switched(LOW));
        first.set(HIGH);

        Run resumed = Run.enter(draining.build(), first.save());

        assertThat(resumed.arrival().events()).containsExactly(new Event.Entered(resumed.room()));
        assertThat(resumed.isSet(HIGH)).isTrue();
    }

    @Test
    void switchesPassagesAndBroughtItemsComeThroughAPatch() {
        Run armed = Run.enter(cistern, Save.NEW, List.of(ARROW));
        armed.openTo(Cistern.LAIR);
        Cistern.toTheBasin(armed);
        TempleBuilder patch = Cistern.builder();
        patch.room("1F", 2, 0, RoomType.EMPTY);

        Run after = Run.enter(patch.build(), armed.save());

        assertThat(after.arrival().events()).startsWith(new Event.Carried());
        assertThat(after.hero().snapshot()).isEqualTo(armed.hero().snapshot());
    }

    @Test
    void aSaveWhoseSwitchesWereLostIsRefused() {
        String text = Cistern.toTheBasin(run).save().toText();
        Save damaged = Save.fromText(text.replace("\"water\":\"low\"", ""));

        assertThatThrownBy(() -> Run.enter(cistern, damaged)).isInstanceOf(SaveException.class);
    }

    @Test
    void withNoBoardEachFightRoomIsOneFightOfItsOwn() {
        TempleBuilder twins = Crypt.builder();
        twins.edit(Crypt.GUARD).chore(Chore.of("dragon", 1));
        Run plain = Run.enter(twins.build(), Save.NEW);

        assertThat(plain.go(EAST).events()).endsWith(new Event.Sealed(plain.room()));
        assertThat(plain.take().refusal()).contains(Reason.GUARDED);
        assertThat(plain.fight().events()).hasSize(3).contains(new Event.Unsealed(plain.room()));
        plain.go(WEST);
        plain.go(EAST);

        assertThat(plain.fight().refusal()).contains(Reason.NO_FIGHT);
        assertThat(plain.encounter(twins.build().rooms(RoomType.BOSS).get(0)).isFight())
                .isTrue();
        assertThat(plain.save().woken()).isEmpty();
        assertThat(Cistern.toTheBasin(run).go(EAST).events()).endsWith(new Event.Sealed(run.room()));
        assertThat(run.fight().isDone()).isTrue();
    }

    private static void assertRefused(Outcome outcome, Reason reason, String text) {
        assertThat(outcome).isEqualTo(new Outcome.Refused(reason, text));
    }
}
