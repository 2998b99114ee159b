package dev.temples.house;

import static dev.temples.house.Homes.DAD;
import static dev.temples.house.Homes.DEFAULT;
import static dev.temples.house.Homes.MAX;
import static dev.temples.house.Homes.names;
import static dev.temples.house.Homes.quests;
import static dev.temples.house.Homes.room;
import static dev.temples.house.HouseChecks.assertSound;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OwnQuestsTest {
    @Test
    void aRoomWhoseQuestsAreAllMissingIsLeftOut() {
        Temple house =
                assertSound(DEFAULT.withQuests(quests("load-van", "dishes"))).temple();

        assertThat(names(house.rooms().stream()
                        .filter(room -> room.type().isFight())
                        .toList()))
                .containsExactlyInAnyOrder("Kitchen", "The moving van");
        assertThat(room(house, "Front hall").type()).isEqualTo(RoomType.EMPTY);
    }

    @Test
    void theKitchenHoldsItsFirstQuestThatExistsWhateverTheListsOrder() {
        List<PackQuest> list = quests("daily-dishes", "Load_Van", "mugs");

        Temple withAKid = assertSound(DEFAULT.withQuests(list)).temple();
        Temple dadAlone =
                assertSound(HouseAnswers.defaultHome(DAD).withQuests(list)).temple();

        assertThat(room(withAKid, "Kitchen").quests()).containsExactly("mugs");
        assertThat(room(withAKid, "Pantry").quests()).containsExactly("daily-dishes");
        assertThat(room(dadAlone, "Kitchen").quests()).containsExactly("daily-dishes");
    }

    @Test
    void aKitchenWithNoQuestLeavesGuardingToTheGarage() {
        Temple house = assertSound(DEFAULT.withQuests(quests("load-van", "garage-gear")))
                .temple();

        assertThat(names(house.rooms(RoomType.MINIBOSS))).containsExactly("Garage");
    }

    @Test
    void withoutOpenFirstThePileBorrowsAQuest() {
        Temple house = assertSound(DEFAULT.withFloors(2).withQuests(quests("load-van", "books-kid")))
                .temple();

        assertThat(room(house, "Packing pile").quests()).containsExactly("books-kid:Max");
        assertThat(house.floors()).hasSize(1);
    }

    @Test
    void thePileHoldsOpenFirstWhereverTheListPutsIt() {
        List<PackQuest> list = List.of(
                PackQuest.of("load-van"),
                PackQuest.of("donation-run"),
                PackQuest.of("open-first").withRoom(Place.LIVING));

        assertThat(room(assertSound(DEFAULT.withQuests(list)).temple(), "Packing pile")
                        .quests())
                .containsExactly("open-first");
    }

    @Test
    void newQuestsGoToTheirRoomElseToTheHall() {
        Temple house = assertSound(DEFAULT.withQuests(List.of(
                        PackQuest.of("load-van"),
                        PackQuest.of("dishes"),
                        PackQuest.of("piano").withRoom(Place.LIVING).withDifficulty(7),
                        PackQuest.of("posters").withRoom(Place.BEDROOM).withBands(Set.of(Band.KID)),
                        PackQuest.of("trampoline").withRoom(Place.YARD),
                        PackQuest.of("say-goodbye"))))
                .temple();

        assertThat(room(house, "Living room").chore().orElseThrow().difficulty())
                .isEqualTo(7);
        assertThat(room(house, "Max's bedroom").quests()).containsExactly("posters");
        assertThat(room(house, "Front hall").quests()).containsExactly("trampoline", "say-goodbye");
    }

    @Test
    void theVanIsAnyonesWhateverItsBands() {
        PackQuest van =
                PackQuest.of("load-van").withBands(Set.of(Band.GROWN_UP)).withPerHero(true);

        House house = assertSound(HouseAnswers.defaultHome(MAX).withQuests(List.of(van, PackQuest.of("mugs"))));

        assertThat(room(house.temple(), "The moving van").quests()).containsExactly("load-van");
    }

    @Test
    void theDefaultListPassedBackGivesTheSameHouse() {
        assertThat(OldHouse.plan(DEFAULT.withQuests(OldHouse.defaultQuests(DEFAULT))))
                .isEqualTo(OldHouse.plan(DEFAULT));
    }
}
