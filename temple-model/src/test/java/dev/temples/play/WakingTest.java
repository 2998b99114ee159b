package dev.temples.play;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.NORTH;
import static dev.temples.model.Direction.WEST;
import static dev.temples.play.Crypt.MAX;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Chore;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class WakingTest {
    private static final Position MOTH = new Position("1F", 3, 0);
    private static final Position OGRE = new Position("1F", 3, 4);

    private final MemoryBoard board = new MemoryBoard();
    private final Temple tower = tower().build();

    /** From the entrance, stairs lie to the east, a pit to the west and a teleport to the north. */
    private static TempleBuilder tower() {
        TempleBuilder tower = Temple.builder("tower");
        tower.room("1F", 1, 1, RoomType.ENTRANCE);
        tower.room("1F", 1, 2, RoomType.STAIRS_UP);
        tower.room("1F", 1, 0, RoomType.PIT);
        tower.room("1F", 0, 1, RoomType.TELEPORT).target("3F", 0, 0);
        tower.room(MOTH, RoomType.MONSTER)
                .sealed(true)
                .chore(Chore.of("moth", 2).titled("Fold the towels"));
        tower.room("1F", 3, 1, RoomType.MONSTER).chore(Chore.of("moth", 2));
        tower.room("1F", 3, 2, RoomType.MONSTER).chore(Chore.of("mite", 1));
        tower.room("1F", 3, 3, RoomType.MONSTER).chore(Chore.of(1));
        tower.room(OGRE, RoomType.MINIBOSS).chore(Chore.of("ogre", 4));
        tower.room("1F", 3, 5, RoomType.BOSS).chore(Chore.of("dragon", 9));
        tower.room("2F", 1, 2, RoomType.STAIRS_DOWN);
        List<String> upstairs = List.of("bat", "moth", "owl", "wasp");
        for (int col = 0; col < upstairs.size(); col++) {
            tower.room("2F", 3, col, RoomType.MONSTER).chore(Chore.of(upstairs.get(col), 1));
        }
        tower.room("B1", 1, 0, RoomType.MONSTER).sealed(true).chore(Chore.of("rat", 1));
        tower.room("3F", 0, 0, RoomType.MONSTER).chore(Chore.of("crow", 1));
        return tower;
    }

    @Test
    void walkingInWakesOneQuestForEachMonsterBeastOfTheEntranceFloor() {
        Run run = enter(Save.NEW);

        assertThat(reveals(run.arrival())).containsExactly("Two beasts stir on 1F");
        assertThat(board.quests())
                .containsExactly(
                        Quest.of("tq-moth", "Fold the towels", 2).onlyFor(List.of("Max")),
                        Quest.of("tq-mite", "mite", 1).onlyFor(List.of("Max")));
        assertThat(run.save().woken()).containsExactly("tower@1F");
    }

    @Test
    void stairsWakeAFloorOnceEvenInANewRun() {
        Run run = enter(Save.NEW);
        run.go(EAST);

        assertThat(reveals(run.travel())).containsExactly("Three beasts stir on 2F");

        MemoryBoard emptied = new MemoryBoard();
        Run again = Run.enter(tower, MAX, emptied, run.save().restarting("tower"));
        again.go(EAST);
        assertThat(reveals(again.travel())).isEmpty();
        assertThat(emptied.quests()).isEmpty();
    }

    @Test
    void aPitWakesTheFloorBeforeTheRoomLandedInIsResolved() {
        Run run = enter(Save.NEW);
        run.go(WEST);

        assertThat(reveals(run.travel())).containsExactly("One beast stirs on B1");
        assertThat(run.encounter().kind()).isEqualTo(Encounter.Kind.LURKING);
        run.fight();
        assertThat(board.status("tq-rat", "Max")).isEqualTo(QuestStatus.CLEARED);
    }

    @Test
    void aTeleportWakesTheFloor() {
        Run run = enter(Save.NEW);
        run.go(NORTH);

        assertThat(reveals(run.travel())).containsExactly("One beast stirs on 3F");
    }

    @Test
    void theOlderKeyCountsAsTheEntranceFloorOnly() {
        Run run = enter(Save.NEW.withWoken(List.of("tower")));
        assertThat(board.quests()).isEmpty();

        run.go(WEST);
        assertThat(reveals(run.travel())).containsExactly("One beast stirs on B1");
    }

    @Test
    void aOneFloorTempleWakesWhole() {
        TempleBuilder hall = Temple.builder("hall");
        hall.room("1F", 0, 0, RoomType.ENTRANCE);
        for (int col = 1; col <= 15; col++) {
            hall.room("1F", 0, col, RoomType.MONSTER).chore(Chore.of("beast-" + col, 1));
        }

        assertThat(reveals(Run.enter(hall.build(), MAX, board, Save.NEW).arrival()))
                .containsExactly("15 beasts stir on 1F");
    }

    @Test
    void aSecondHeroJoinsTheQuestsThatTheFirstWoke() {
        enter(Save.NEW);

        Run jo = Run.enter(tower, Player.hero("Jo"), board, Save.NEW);

        assertThat(reveals(jo.arrival())).containsExactly("Two beasts stir on 1F");
        assertThat(board.quests())
                .extracting(Quest::heroes)
                .containsExactly(List.of("Max", "Jo"), List.of("Max", "Jo"));
    }

    @Test
    void aFloorWithNothingNewSaysNothing() {
        enter(Save.NEW);

        assertThat(reveals(enter(Save.NEW).arrival())).isEmpty();
    }

    @Test
    void theFamilysOwnQuestsAndDraftsAreLeftAlone() {
        List<Quest> before = List.of(
                Quest.of("towels", "Towels", 2).onlyFor(List.of("Dad")),
                Quest.of("tq-mite", "Paused", 1).onlyFor(List.of("Dad")).asDraft());
        before.forEach(board::add);
        TempleBuilder edited = tower().remove(new Position("1F", 3, 1));
        edited.edit(MOTH).questId("towels");

        assertThat(reveals(Run.enter(edited.build(), MAX, board, Save.NEW).arrival()))
                .isEmpty();
        assertThat(board.quests()).isEqualTo(before);
    }

    @Test
    void aGameMasterWakesNothing() {
        Run run = Run.enter(tower, Player.gameMaster("Dad"), board, Save.NEW);
        run.go(EAST);
        run.travel();

        assertThat(board.quests()).isEmpty();
        assertThat(run.save().woken()).isEmpty();
    }

    @Test
    void aMinibossWakesOnlyByHand() {
        enter(Save.NEW);
        assertThat(QuestRooms.resolve(tower.room(OGRE), "Max", board).kind()).isEqualTo(Encounter.Kind.TEMPLATE);

        assertThat(Waking.wake(tower.room(OGRE), "Max", board)).map(Quest::id).contains("tq-ogre");
        assertThat(QuestRooms.resolve(tower.room(OGRE), "Max", board).kind()).isEqualTo(Encounter.Kind.LURKING);
    }

    private Run enter(Save save) {
        return Run.enter(tower, MAX, board, save);
    }

    private static List<String> reveals(Outcome outcome) {
        assertThat(outcome.isDone()).isTrue();
        return outcome.events().stream()
                .filter(Event.Woke.class::isInstance)
                .map(Event::text)
                .toList();
    }
}
