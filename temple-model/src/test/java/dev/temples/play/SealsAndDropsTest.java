package dev.temples.play;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Chore;
import dev.temples.model.Item;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SealsAndDropsTest {
    private final MemoryBoard board = Crypt.board();

    @Test
    void aWinCompletesTheQuestLiftsTheSealAndGivesTheDrop() {
        Run run = inTheGuardRoom(Crypt.temple(), board, Save.NEW);
        assertThat(run.isSealed()).isTrue();

        run.fight();

        assertThat(board.status("dishes", "Max")).isEqualTo(QuestStatus.CLEARED);
        assertThat(run.isSealed()).isFalse();
        assertThat(run.hero().keys()).isEqualTo(1);
    }

    @Test
    void withNoFightForThisHeroThereIsNoSealAndTheDropLiesThere() {
        Quest dishes = board.find("dishes").orElseThrow();
        List<MemoryBoard> boards = new ArrayList<>(List.of(
                new MemoryBoard(),
                new MemoryBoard(List.of(dishes.asDraft())),
                new MemoryBoard(List.of(dishes.onlyFor(List.of("Dad"))))));
        for (QuestStatus status : List.of(QuestStatus.PENDING, QuestStatus.CLEARED, QuestStatus.AWAY)) {
            MemoryBoard other = Crypt.board();
            other.setStatus("dishes", status);
            boards.add(other);
        }

        assertThat(boards).allSatisfy(other -> {
            Run run = inTheGuardRoom(Crypt.temple(), other, Save.NEW);
            assertThat(run.fight().refusal()).contains(Reason.NO_FIGHT);
            assertThat(run.canTake()).isTrue();
            run.take();
            assertThat(run.hero().keys()).isEqualTo(1);
            assertThat(run.go(WEST).isDone()).isTrue();
        });
    }

    @Test
    void aChoreDoneAtHomeFreesAHeroWhoIsSealedIn() {
        Run run = inTheGuardRoom(Crypt.temple(), board, Save.NEW);

        board.setStatus("dishes", QuestStatus.CLEARED);

        assertThat(run.go(WEST).isDone()).isTrue();
    }

    @Test
    void aRoomWithNoBeastNeverSeals() {
        TempleBuilder crypt = Crypt.builder();
        crypt.edit(Crypt.GUARD).type(RoomType.PUZZLE);

        assertThat(inTheGuardRoom(crypt.build(), board, Save.NEW).go(WEST).isDone())
                .isTrue();
    }

    @Test
    void aRestoredChoreSealsAgainButDropsNoSecondKeyUntilANewRun() {
        Run run = inTheGuardRoom(Crypt.temple(), board, Save.NEW);
        run.fight();
        run.go(WEST);
        board.setStatus("dishes", QuestStatus.LURKING);

        assertThat(run.go(EAST).events()).contains(new Event.Sealed(run.room()));
        assertThat(run.fight().events()).hasSize(2).noneMatch(Event.Took.class::isInstance);
        assertThat(run.hero().keys()).isEqualTo(1);

        Run next = inTheGuardRoom(Crypt.temple(), board, run.save().restarting("crypt"));
        assertThat(next.hero().keys()).isZero();
        assertThat(next.take().isDone()).isTrue();
    }

    @Test
    void aDropCountsAsLootAndIsFiledUnderItsOwnKey() {
        Run run = Crypt.toTheVault(Crypt.enter(board));
        run.take();

        assertThat(run.save().run("crypt").orElseThrow().taken()).containsExactly("1F:0,1:drop", "1F:0,2");
        assertThat(Crypt.temple().count(Item.SMALL_KEY)).isEqualTo(1);
    }

    @Test
    void theNextBeastWaitsUntilTheHeroWalksInAgainEvenAcrossASave() {
        board.add(Quest.of("mugs", "Wrap the mugs", 1));
        TempleBuilder crypt = Crypt.builder();
        crypt.edit(Crypt.GUARD).sealed(false).questIds(List.of("dishes", "mugs"));
        Run first = inTheGuardRoom(crypt.build(), board, Save.NEW);
        first.fight();

        Run run = Run.enter(crypt.build(), Crypt.MAX, board, first.save());

        assertThat(run.encounter().kind()).isEqualTo(Encounter.Kind.CLEARED);
        assertThat(run.encounter().title()).isNotEqualTo(Optional.of("Wrap the mugs"));
        assertThat(run.fight().refusal()).contains(Reason.NO_FIGHT);
        run.go(WEST);
        run.go(EAST);
        assertThat(run.encounter().title()).contains("Wrap the mugs");
        assertThat(run.encounter().isFight()).isTrue();
        assertThat(run.go(WEST).isDone())
                .as("an open room's beast can be walked past")
                .isTrue();
    }

    @Test
    void aQuestThatStaysDueAfterAWinDoesNotHoldTheHero() {
        Run run = inTheGuardRoom(Crypt.temple(), board, Save.NEW);
        run.fight();

        board.setStatus("dishes", QuestStatus.LURKING);

        assertThat(run.go(WEST).isDone()).isTrue();
    }

    @Test
    void aTemplateIsFoughtOnceARunAndTouchesNoQuest() {
        TempleBuilder crypt = Crypt.builder();
        crypt.edit(Crypt.GUARD).chore(Chore.of(2));
        MemoryBoard empty = new MemoryBoard();
        Run run = inTheGuardRoom(crypt.build(), empty, Save.NEW);
        assertThat(run.isSealed()).isTrue();
        run.fight();
        run.go(WEST);

        assertThat(inTheGuardRoom(crypt.build(), empty, run.save()).isSealed()).isFalse();
        assertThat(inTheGuardRoom(crypt.build(), empty, run.save().restarting("crypt"))
                        .isSealed())
                .isTrue();
        assertThat(empty.quests()).isEmpty();
    }

    private static Run inTheGuardRoom(Temple temple, QuestBoard board, Save save) {
        Run run = Run.enter(temple, Crypt.MAX, board, save);
        assertThat(run.go(EAST).isDone()).isTrue();
        return run;
    }
}
