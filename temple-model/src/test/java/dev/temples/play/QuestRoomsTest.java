package dev.temples.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Chore;
import dev.temples.model.Room;
import dev.temples.model.RoomBuilder;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.play.Encounter.Kind;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class QuestRoomsTest {
    private final MemoryBoard board = new MemoryBoard(List.of(
            Quest.of("a", "A", 1),
            Quest.of("b", "B", 5).onlyFor(List.of("Max", "Dad")),
            Quest.of("c", "C", 5).onlyFor(List.of("Max")),
            Quest.of("d", "D", 2),
            Quest.of("dads", "Dad's", 8).onlyFor(List.of("Dad")),
            Quest.of("draft", "Draft", 13).asDraft()));

    @Test
    void lurkingBeatsPendingBeatsClearedBeatsAway() {
        Room room = listing("a", "b", "c", "d");
        board.setStatus("a", QuestStatus.AWAY);
        board.setStatus("b", QuestStatus.CLEARED);
        board.setStatus("c", QuestStatus.PENDING);

        assertMeets(room, "Max", Kind.LURKING, "d");
        board.setStatus("d", QuestStatus.AWAY);
        assertMeets(room, "Max", Kind.PENDING, "c");
        board.setStatus("c", QuestStatus.AWAY);
        assertMeets(room, "Max", Kind.CLEARED, "b");
        board.setStatus("b", QuestStatus.AWAY);
        assertMeets(room, "Max", Kind.AWAY, "a");
    }

    @Test
    void eachHeroMeetsTheFirstThatIsTheirs() {
        Room room = listing("gone", "draft", "dads", "c", "b", "a");

        assertMeets(room, "Dad", Kind.LURKING, "dads");
        assertMeets(room, "Max", Kind.LURKING, "c");
        assertMeets(room, "Pip", Kind.LURKING, "a");
    }

    @Test
    void whenNoneIsTheHerosTheFirstLiveOneSleepsThere() {
        assertMeets(listing("draft", "c", "dads"), "Pip", Kind.NOT_YOURS, "c");
    }

    @Test
    void withNoneLiveTheTemplateStandsElseTheLairIsEmpty() {
        Chore chore = Chore.of("moth", 2);
        Room withTemplate =
                monster(room -> room.questIds(List.of("gone", "draft")).chore(chore));

        assertThat(QuestRooms.resolve(withTemplate, "Max", board).kind()).isEqualTo(Kind.TEMPLATE);
        assertThat(QuestRooms.resolve(withTemplate, "Max", board).template()).contains(chore);
        assertThat(QuestRooms.resolve(listing("gone", "draft"), "Max", board).kind())
                .isEqualTo(Kind.EMPTY_LAIR);
        assertThat(QuestRooms.sizeShare(withTemplate, board)).isEqualTo(2);
        assertThat(QuestRooms.headline(withTemplate, board)).isEmpty();
    }

    @Test
    void oneQuestIdReadsAsAListOfOneAndAListOverridesIt() {
        for (String id : List.of("a", "dads", "draft", "gone")) {
            assertThat(QuestRooms.resolve(monster(room -> room.questId(id)), "Max", board))
                    .isEqualTo(QuestRooms.resolve(listing(id), "Max", board));
        }
        assertMeets(monster(room -> room.questId("a").questIds(List.of("d"))), "Max", Kind.LURKING, "d");
    }

    @Test
    void theHeadlineIsTheBiggestLiveQuestAndCountsForTheSize() {
        Room room = listing("a", "draft", "c", "b", "gone", "a");

        assertThat(QuestRooms.headline(room, board))
                .contains(new Headline(board.find("c").orElseThrow(), 2, false));
        assertThat(QuestRooms.sizeShare(room, board)).isEqualTo(5);
    }

    @Test
    void onlyARoomWrittenWithOneQuestIdCanMismatchItsTier() {
        assertThat(mismatches(monster(room -> room.questId("b")))).isTrue();
        assertThat(mismatches(monster(room -> room.questId("d")))).isFalse();
        assertThat(mismatches(monster(room -> room.type(RoomType.MINIBOSS).questId("b"))))
                .isFalse();
        assertThat(mismatches(monster(room -> room.type(RoomType.MINIBOSS).questId("dads"))))
                .isTrue();
        assertThat(mismatches(listing("b"))).isFalse();
    }

    @Test
    void aQuestRoomIsAFightRoomWithQuestsOrAChore() {
        assertThat(List.of(listing("a"), monster(room -> room.questId("a")), monster(room -> room.chore(Chore.of(1)))))
                .allMatch(QuestRooms::isQuestRoom);
        assertThat(List.of(listing(), monster(room -> room.type(RoomType.SHOP).questId("a"))))
                .noneMatch(QuestRooms::isQuestRoom);
    }

    @Test
    void pickingReplacesTheListAndReleasingDeletesIt() {
        TempleBuilder crypt = Crypt.builder();
        crypt.edit(Crypt.GUARD).questIds(List.of("a", "b"));

        Room picked = QuestRooms.pick(crypt.build(), Crypt.GUARD, "d").room(Crypt.GUARD);

        assertThat(picked.questId()).contains("d");
        assertThat(picked.questIds()).isEmpty();
        assertThat(QuestRooms.release(crypt.build(), Crypt.GUARD)
                        .room(Crypt.GUARD)
                        .quests())
                .isEmpty();
    }

    private boolean mismatches(Room room) {
        return QuestRooms.headline(room, board).orElseThrow().tierMismatch();
    }

    private void assertMeets(Room room, String hero, Kind kind, String questId) {
        assertThat(QuestRooms.resolve(room, hero, board))
                .isEqualTo(Encounter.of(kind, board.find(questId).orElseThrow()));
    }

    private static Room listing(String... ids) {
        return monster(room -> room.questIds(List.of(ids)));
    }

    private static Room monster(Consumer<RoomBuilder> describe) {
        TempleBuilder temple = Temple.builder("one-room");
        describe.accept(temple.room("1F", 0, 0, RoomType.MONSTER));
        return temple.build().rooms().get(0);
    }
}
