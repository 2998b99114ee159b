package dev.temples.house;

import static dev.temples.house.Homes.DAD;
import static dev.temples.house.Homes.DEFAULT;
import static dev.temples.house.Homes.JO;
import static dev.temples.house.Homes.MAX;
import static dev.temples.house.Homes.MUM;
import static dev.temples.house.Homes.PIP;
import static dev.temples.house.Homes.names;
import static dev.temples.house.Homes.neighbours;
import static dev.temples.house.Homes.room;
import static dev.temples.house.Homes.temple;
import static dev.temples.house.Homes.ticking;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Floor;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which rooms a home gets, and what goes in each. */
class HouseRoomsTest {
    @Test
    void eachRoomListsItsQuestsInOrder() {
        Temple house = temple(Homes.largest(List.of(DAD, MAX, PIP)));

        assertThat(house.rooms().stream()
                        .filter(room -> !room.quests().isEmpty())
                        .map(room -> room.title() + " = " + String.join(" ", room.quests())))
                .containsExactlyInAnyOrder(
                        "Front hall = open-first donation-run light-boxes:Max pillow-parade:Pip",
                        "Dining room = supplies box-labels frames",
                        "Living room = living-dining game-shelf daily-tidy:Max daily-tidy:Pip",
                        "Kitchen = dishes",
                        "Pantry = pantry-fridge mugs daily-dishes",
                        "Laundry room = laundry",
                        "Bathroom = bathrooms daily-teeth:Max daily-teeth:Pip",
                        "Garage = garage garage-gear",
                        "Yard = yard",
                        "Pet corner = pets daily-feed-pets",
                        "Home office = office paperwork",
                        "Guest room = guest-room",
                        "Storage = storage",
                        "Dad's bedroom = closet-grownup:Dad beds-apart",
                        "Max's bedroom = keep-donate-trash:Max books-kid:Max dresser-kid:Max backpack-kid:Max clear-old-room:Max",
                        "Pip's bedroom = toy-triage:Pip books-little:Pip toys-little:Pip backpack-little:Pip dust-bunny-hunt:Pip",
                        "The moving van = load-van",
                        "Last look = walkthrough deep-clean");
    }

    @Test
    void theHallTakesThePaperworkThePackingStationAndTheBedroomsOfAHomeWithout() {
        Temple house = temple(HouseAnswers.defaultHome(DAD)
                .withRooms(Set.of(HomeRoom.KITCHEN))
                .withBedrooms(0));

        assertThat(room(house, "Front hall").quests())
                .containsExactly(
                        "open-first", "donation-run", "paperwork", "supplies", "closet-grownup:Dad", "beds-apart");
    }

    @Test
    void childrenAreDealtRoundRobinIntoTheBedroomsThereAre() {
        FamilyMember al = new FamilyMember("Al", Band.LITTLE);
        HouseAnswers family = HouseAnswers.defaultHome(MAX, DAD, JO, PIP, MUM, al);

        assertThat(bedrooms(family))
                .containsExactlyInAnyOrder("Main bedroom", "Max and Pip's room", "Jo and Al's room");
        assertThat(bedrooms(family.withBedrooms(1)))
                .containsExactlyInAnyOrder("Main bedroom", "Max, Jo, Pip and Al's room");
        assertThat(bedrooms(family.withBedrooms(Integer.MAX_VALUE))).hasSize(5);
        assertThat(room(temple(family), "Main bedroom").quests())
                .containsExactly("closet-grownup:Dad", "closet-grownup:Mum", "beds-apart");
    }

    @Test
    void withNoGrownUpTheChildrenGetEveryBedroomAndEveryTickedRoomIsStillBuilt() {
        HouseAnswers children = HouseAnswers.defaultHome(MAX, JO, PIP);

        assertThat(bedrooms(children)).containsExactlyInAnyOrder("Max's bedroom", "Jo's bedroom", "Pip's bedroom");
        assertThat(names(temple(Homes.largest(List.of(PIP))).rooms()))
                .contains(
                        "Dining room",
                        "Living room",
                        "Laundry room",
                        "Garage",
                        "Yard",
                        "Pet corner",
                        "Home office",
                        "Guest room",
                        "Storage");
    }

    @Test
    void theGuardIsTheKitchenElseTheGarageElseAPackingPile() {
        assertGuard(DEFAULT, "Kitchen", "dishes", "Pantry", "behind the kitchen.");
        assertGuard(ticking(HomeRoom.GARAGE), "Garage", "garage", "Workbench", "behind the garage.");
        assertGuard(ticking(), "Packing pile", "open-first", "Front hall", "behind the packing pile.");
        assertThat(room(temple(ticking(HomeRoom.GARAGE)), "Workbench").quests()).containsExactly("garage-gear");
    }

    private static void assertGuard(HouseAnswers answers, String name, String quest, String neighbour, String ending) {
        Temple house = temple(answers);
        Room guard = house.rooms(RoomType.MINIBOSS).get(0);
        assertThat(guard.title()).isEqualTo(name);
        assertThat(guard.quests()).containsExactly(quest);
        assertThat(names(neighbours(house, guard))).contains(neighbour);
        assertThat(house.description().orElseThrow()).endsWith("the key to the van is in the junk drawer " + ending);
    }

    @Test
    void twoFloorsAndABasementShareTheRoomsOut() {
        Temple house = temple(Homes.largest(List.of(DAD, MAX)).withFloors(2).withBasement(true));

        assertThat(house.floors()).extracting(Floor::name).containsExactly("B1", "1F", "2F");
        assertThat(names(house.floors().get(0).rooms()))
                .containsExactlyInAnyOrder("Basement landing", "Storage", "Forgotten box");
        assertThat(names(house.floors().get(2).rooms()))
                .containsExactlyInAnyOrder(
                        "Landing",
                        "Upstairs hall",
                        "Dad's bedroom",
                        "Max's bedroom",
                        "Guest room",
                        "Home office",
                        "Medicine cabinet");
        assertThat(names(house.rooms(RoomType.SAVE))).containsExactly("Upstairs hall");
        assertThat(names(house.rooms(RoomType.STAIRS_DOWN))).containsExactly("Basement stairs", "Landing");
        assertThat(names(temple(DEFAULT.withFloors(2)).rooms(RoomType.HEALTH))).containsExactly("Linen closet");
    }

    @Test
    void floorsWithNothingOnThemAreNotBuilt() {
        Temple house = temple(DEFAULT.withFloors(2).withBedrooms(0).withBasement(true));

        assertThat(house.floors()).extracting(Floor::name).containsExactly("1F");
        assertThat(house.rooms()).noneMatch(room -> room.type().isStairs() || room.type() == RoomType.HEALTH);
    }

    private static List<String> bedrooms(HouseAnswers answers) {
        return names(temple(answers).rooms().stream()
                .filter(room -> room.id().orElseThrow().contains("bedroom"))
                .toList());
    }
}
