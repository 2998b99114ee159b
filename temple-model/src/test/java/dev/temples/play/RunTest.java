package dev.temples.play;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.NORTH;
import static dev.temples.model.Direction.SOUTH;
import static dev.temples.model.Direction.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.RoomType;
import dev.temples.model.StairsLock;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Move;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RunTest {
    private Run run = Crypt.enter(Crypt.board());

    @Test
    void aWholeRunTellsWhatHappens() {
        assertThat(run.go(EAST).text()).isEqualTo("You enter Guard room.\nThe doors slam shut.");
        assertThat(run.fight().text())
                .isEqualTo("You win the fight: Do the dishes.\nThe doors open.\nYou take: small key, 5 gold.");
        assertThat(run.open(EAST).text()).isEqualTo("You unlock the east door.");
        run.go(EAST);
        assertThat(run.take().text()).isEqualTo("You take: Boss Key, Frost Wand.");
        run.go(EAST);
        run.fight();
        run.go(EAST);
        assertThat(run.take().events()).contains(new Event.PegasusEarned("crypt"));
        for (int i = 0; i < 3; i++) {
            run.go(WEST);
        }
        assertThat(run.go(WEST).events()).endsWith(new Event.Won());

        assertThat(run.gold()).isEqualTo(5);
        assertRefused(() -> run.go(EAST), Reason.ALREADY_WON, "The temple is finished.");
        assertRefused(() -> run.go(NORTH), Reason.ALREADY_WON, "The temple is finished.");
        assertRefused(run::fight, Reason.ALREADY_WON, "The temple is finished.");
    }

    @Test
    void refusalsSayWhyAndChangeNothing() {
        assertRefused(() -> run.go(NORTH), Reason.NO_WAY, "There is no door to the north.");
        assertRefused(run::travel, Reason.NO_WAY, "No stairs, pit or teleport lead on from here.");
        assertRefused(() -> run.make(new Move.Take(Crypt.VAULT)), Reason.NO_WAY, "That cannot be done from here.");
        assertRefused(run::take, Reason.NOTHING_TO_TAKE, "There is nothing to take here.");
        assertRefused(run::fight, Reason.NO_FIGHT, "There is nothing to fight here.");
        assertRefused(() -> run.open(EAST), Reason.NOTHING_TO_OPEN, "The east door has no lock left to open.");
        run.go(EAST);
        assertRefused(() -> run.go(WEST), Reason.SEALED, "The room is sealed until you win its fight.");
        assertRefused(run::take, Reason.GUARDED, "The beast holds it. Win the fight first.");
        assertThat(run.legalMoves()).isEmpty();
        run.fightLeavingDrop();
        assertRefused(() -> run.go(EAST), Reason.SHUT, "The east door takes a small key to open.");
        assertRefused(() -> run.open(EAST), Reason.NO_KEY, "You have no small key.");
        run.take();
        run.open(EAST);
        run.go(EAST);
        assertRefused(() -> run.go(EAST), Reason.MISSING_ITEM, "The east door needs the Boss Key.");
        assertRefused(() -> run.go(SOUTH), Reason.SHUT, "The south cracked wall takes a Bomb to open.");
        assertRefused(() -> run.open(SOUTH), Reason.NO_BOMB, "You have no Bomb.");
    }

    @Test
    void shoppingGivesBombs() {
        run.go(SOUTH);
        assertThat(run.take().events()).containsExactly(new Event.Shopped());
        run.go(NORTH);

        assertThat(Crypt.toTheVault(run).open(SOUTH).text()).isEqualTo("You blow open the south cracked wall.");
        assertThat(run.go(SOUTH).isDone()).isTrue();
    }

    @Test
    void lockedStairsOpenAndAPitAllowsOnlyTheFall() {
        TempleBuilder tower = Temple.builder("tower");
        tower.room("1F", 0, 0, RoomType.ENTRANCE);
        tower.room("1F", 0, 1, RoomType.KEY);
        tower.room("1F", 0, 2, RoomType.STAIRS_UP).stairsLock(StairsLock.SMALL);
        tower.room("2F", 0, 2, RoomType.STAIRS_DOWN);
        tower.room("2F", 0, 1, RoomType.PIT);
        Temple temple = tower.build();
        run = Run.enter(temple, Crypt.MAX, new MemoryBoard(), Save.NEW);
        run.go(EAST);
        run.take();
        run.go(EAST);

        assertRefused(run::travel, Reason.SHUT, "The way by the stairs takes a small key to open.");
        run.openStairs();
        run = Run.enter(temple, Crypt.MAX, new MemoryBoard(), run.save());
        run.travel();
        run.go(WEST);
        assertRefused(() -> run.go(EAST), Reason.NO_WAY, "The only way from a pit is down.");
        run.travel();
        assertThat(run.room().type()).isEqualTo(RoomType.KEY);
    }

    @Test
    void whereTheMasterRoomIsTheExitEnteringItEarnsThePegasus() {
        run = Run.enter(Crypt.builder().endsInMasterRoom(true).build(), Crypt.MAX, Crypt.board(), Save.NEW);

        assertThat(Crypt.toTheMasterRoom(run).events()).endsWith(new Event.PegasusEarned("crypt"), new Event.Won());
        assertThat(run.save().pegasi()).containsExactly("crypt");
    }

    private void assertRefused(Supplier<Outcome> action, Reason reason, String text) {
        Save before = run.save();
        assertThat(action.get()).isEqualTo(new Outcome.Refused(reason, text));
        assertThat(run.save()).isEqualTo(before);
    }
}
