package dev.temples.house;

import dev.temples.model.Passage;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Families and look-ups that the house tests share. */
final class Homes {
    static final FamilyMember DAD = new FamilyMember("Dad", Band.GROWN_UP);
    static final FamilyMember MUM = new FamilyMember("Mum", Band.GROWN_UP);
    static final FamilyMember MAX = new FamilyMember("Max", Band.KID);
    static final FamilyMember JO = new FamilyMember("Jo", Band.KID);
    static final FamilyMember PIP = new FamilyMember("Pip", Band.LITTLE);
    static final HouseAnswers DEFAULT = HouseAnswers.defaultHome(DAD, MAX, PIP);

    private Homes() {}

    static HouseAnswers ticking(HomeRoom... rooms) {
        return DEFAULT.withRooms(Set.of(rooms));
    }

    /** Every room, and a bedroom for each hero. */
    static HouseAnswers largest(List<FamilyMember> heroes) {
        return HouseAnswers.defaultHome(heroes.toArray(FamilyMember[]::new))
                .withRooms(EnumSet.allOf(HomeRoom.class))
                .withBedrooms(Math.max(8, heroes.size()))
                .withBathrooms(3)
                .withGuestRooms(2);
    }

    static List<PackQuest> quests(String... ids) {
        return Stream.of(ids).map(PackQuest::of).toList();
    }

    static Temple temple(HouseAnswers answers) {
        return OldHouse.plan(answers).orElseThrow().temple();
    }

    static Room room(Temple temple, String name) {
        return temple.rooms().stream()
                .filter(room -> room.title().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + name + " among " + names(temple.rooms())));
    }

    static List<String> names(List<Room> rooms) {
        return rooms.stream().map(Room::title).toList();
    }

    static List<Room> neighbours(Temple temple, Room room) {
        return temple.exits(room.position()).stream()
                .filter(passage -> passage.kind() == Passage.Kind.DOOR)
                .map(passage -> temple.room(passage.to()))
                .toList();
    }
}
