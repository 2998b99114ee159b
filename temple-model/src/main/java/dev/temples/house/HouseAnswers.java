package dev.temples.house;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a family says of its home. Any values can be held: {@link OldHouse#plan} says which give no temple, and why.
 *
 * @param rooms the rooms ticked
 * @param bedrooms how many bedrooms there are
 * @param bathrooms how many bathrooms there are
 * @param guestRooms how many guest rooms there are
 * @param floors 1 or 2, not counting a basement
 * @param basement whether the storage is in a basement
 * @param moveDate the day of the move, which changes nothing in the temple
 * @param heroes who plays, in the order in which children are dealt into bedrooms
 * @param quests the caller's own quests, which replace the default list
 */
public record HouseAnswers(
        Set<HomeRoom> rooms,
        int bedrooms,
        int bathrooms,
        int guestRooms,
        int floors,
        boolean basement,
        Optional<String> moveDate,
        List<FamilyMember> heroes,
        Optional<List<PackQuest>> quests) {

    /** Copies the collections. */
    public HouseAnswers {
        rooms = rooms.isEmpty() ? Collections.emptySet() : Collections.unmodifiableSet(EnumSet.copyOf(rooms));
        heroes = List.copyOf(heroes);
        quests = quests.isPresent() ? Optional.of(List.copyOf(quests.get())) : quests;
    }

    /** Three bedrooms, a bathroom, dining room, living room, kitchen, laundry and garage, on one floor. */
    public static HouseAnswers defaultHome(FamilyMember... heroes) {
        Set<HomeRoom> rooms =
                EnumSet.of(HomeRoom.DINING, HomeRoom.LIVING, HomeRoom.KITCHEN, HomeRoom.LAUNDRY, HomeRoom.GARAGE);
        return new HouseAnswers(rooms, 3, 1, 0, 1, false, Optional.empty(), List.of(heroes), Optional.empty());
    }

    /** The same answers with just these rooms ticked. */
    public HouseAnswers withRooms(Set<HomeRoom> value) {
        return new HouseAnswers(value, bedrooms, bathrooms, guestRooms, floors, basement, moveDate, heroes, quests);
    }

    /** The same answers with this many bedrooms. */
    public HouseAnswers withBedrooms(int value) {
        return new HouseAnswers(rooms, value, bathrooms, guestRooms, floors, basement, moveDate, heroes, quests);
    }

    /** The same answers with this many bathrooms. */
    public HouseAnswers withBathrooms(int value) {
        return new HouseAnswers(rooms, bedrooms, value, guestRooms, floors, basement, moveDate, heroes, quests);
    }

    /** The same answers with this many guest rooms. */
    public HouseAnswers withGuestRooms(int value) {
        return new HouseAnswers(rooms, bedrooms, bathrooms, value, floors, basement, moveDate, heroes, quests);
    }

    /** The same answers with this many floors. */
    public HouseAnswers withFloors(int value) {
        return new HouseAnswers(rooms, bedrooms, bathrooms, guestRooms, value, basement, moveDate, heroes, quests);
    }

    /** The same answers with or without a basement. */
    public HouseAnswers withBasement(boolean value) {
        return new HouseAnswers(rooms, bedrooms, bathrooms, guestRooms, floors, value, moveDate, heroes, quests);
    }

    /** The same answers with this move date. */
    public HouseAnswers withMoveDate(String value) {
        return new HouseAnswers(
                rooms, bedrooms, bathrooms, guestRooms, floors, basement, Optional.of(value), heroes, quests);
    }

    /** The same answers with these quests in place of the default list. */
    public HouseAnswers withQuests(List<PackQuest> value) {
        return new HouseAnswers(
                rooms, bedrooms, bathrooms, guestRooms, floors, basement, moveDate, heroes, Optional.of(value));
    }

    boolean has(Place place) {
        return switch (place) {
            case HALL, VAN, LAST_LOOK -> true;
            case NEW_HOUSE -> false;
            case BATHROOM -> bathrooms > 0;
            case BEDROOM -> bedrooms > 0;
            case GUEST -> guestRooms > 0;
            case DINING, LIVING, KITCHEN, LAUNDRY, GARAGE, YARD, PETS, OFFICE, STORAGE ->
                rooms.contains(HomeRoom.valueOf(place.name()));
        };
    }
}
