package dev.temples.house;

import static dev.temples.house.Band.GROWN_UP;
import static dev.temples.house.Band.KID;
import static dev.temples.house.Band.LITTLE;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The moving pack that a house gets when the caller brings none. */
final class DefaultQuests {
    static final String LOAD_VAN = "load-van";
    static final String OPEN_FIRST = "open-first";
    private static final String PAPERWORK = "paperwork";

    /** In the order that rooms list them. */
    static final List<PackQuest> ALL = List.of(
            shared(OPEN_FIRST, "Pack the open-first box", 3, Place.HALL),
            shared("donation-run", "Drop off the donations", 2, Place.HALL, GROWN_UP),
            each("light-boxes", "Carry the light boxes to the door", 1, Place.HALL, KID),
            each("pillow-parade", "March the pillows to the door", 1, Place.HALL, LITTLE),
            shared("office", "Pack the desk and its cables", 2, Place.OFFICE, GROWN_UP),
            shared(PAPERWORK, "Gather the papers and change the address", 2, Place.OFFICE, GROWN_UP),
            shared("supplies", "Stock up on boxes and tape", 1, Place.DINING, GROWN_UP),
            shared("box-labels", "Label the boxes", 1, Place.DINING, KID, LITTLE),
            shared("frames", "Wrap the picture frames", 1, Place.DINING, KID),
            shared("living-dining", "Pack the living and dining rooms", 2, Place.LIVING, GROWN_UP),
            shared("game-shelf", "Box up the game shelf", 1, Place.LIVING, KID),
            each("daily-tidy", "Tidy for ten minutes", 1, Place.LIVING, KID, LITTLE),
            shared("dishes", "Wrap and box the dishes", 5, Place.KITCHEN),
            shared("pantry-fridge", "Empty the pantry and the fridge", 2, Place.KITCHEN, GROWN_UP),
            shared("mugs", "Wrap the mugs", 1, Place.KITCHEN, KID),
            shared("daily-dishes", "Wash today's dishes", 1, Place.KITCHEN, GROWN_UP, KID),
            shared("laundry", "Wash and pack the last loads", 2, Place.LAUNDRY, GROWN_UP),
            shared("bathrooms", "Pack the bathrooms", 2, Place.BATHROOM, GROWN_UP),
            each("daily-teeth", "Brush your teeth", 1, Place.BATHROOM, KID, LITTLE),
            shared("garage", "Clear out the garage", 3, Place.GARAGE),
            shared("garage-gear", "Round up the bikes and balls", 1, Place.GARAGE, KID),
            shared("yard", "Bring in the hose, pots and garden toys", 2, Place.YARD, GROWN_UP, KID),
            shared("pets", "Pack the pets' travel kit", 1, Place.PETS, GROWN_UP),
            shared("daily-feed-pets", "Feed the pets", 1, Place.PETS, KID, LITTLE),
            shared("guest-room", "Pack the guest room", 1, Place.GUEST, GROWN_UP),
            shared("storage", "Sort through the storage", 2, Place.STORAGE, GROWN_UP),
            each("closet-grownup", "Pack your closet", 2, Place.BEDROOM, GROWN_UP),
            shared("beds-apart", "Take the beds apart", 2, Place.BEDROOM, GROWN_UP),
            each("keep-donate-trash", "Sort your things: keep, donate or trash", 2, Place.BEDROOM, KID),
            each("books-kid", "Box your books", 1, Place.BEDROOM, KID),
            each("dresser-kid", "Empty your dresser", 1, Place.BEDROOM, KID),
            each("backpack-kid", "Pack your moving-day backpack", 1, Place.BEDROOM, KID),
            each("clear-old-room", "Leave your old room empty", 2, Place.BEDROOM, KID),
            each("toy-triage", "Choose toys to pass on", 1, Place.BEDROOM, LITTLE),
            each("books-little", "Put your picture books in a box", 1, Place.BEDROOM, LITTLE),
            each("toys-little", "Put your toys in a box", 1, Place.BEDROOM, LITTLE),
            each("backpack-little", "Put your favourites in your backpack", 1, Place.BEDROOM, LITTLE),
            each("dust-bunny-hunt", "Hunt the dust bunnies", 1, Place.BEDROOM, LITTLE),
            shared(LOAD_VAN, "Load the van", 8, Place.VAN),
            shared("walkthrough", "Walk through every room once more", 1, Place.LAST_LOOK),
            shared("deep-clean", "Clean the empty house", 2, Place.LAST_LOOK, GROWN_UP));

    private DefaultQuests() {}

    private static PackQuest shared(String id, String title, int difficulty, Place room, Band... bands) {
        return new PackQuest(id, title, difficulty, room, Set.of(bands), false);
    }

    private static PackQuest each(String id, String title, int difficulty, Place room, Band... bands) {
        return new PackQuest(id, title, difficulty, room, Set.of(bands), true);
    }

    /** The quest's place in the list; any other quest comes after them all. */
    static int rank(String id) {
        int rank = 0;
        while (rank < ALL.size() && !ALL.get(rank).id().equals(id)) {
            rank++;
        }
        return rank;
    }

    /** The quests that this home calls for. With no grown-up, the oldest band takes on their share of the house. */
    static List<PackQuest> of(HouseAnswers answers) {
        Band oldest = LITTLE;
        for (FamilyMember hero : answers.heroes()) {
            oldest = hero.band().compareTo(oldest) < 0 ? hero.band() : oldest;
        }
        List<PackQuest> quests = new ArrayList<>();
        for (PackQuest quest : ALL) {
            if (answers.has(quest.room()) || everyMoveNeeds(quest)) {
                boolean inherited =
                        oldest != GROWN_UP && quest.bands().contains(GROWN_UP) && quest.room() != Place.BEDROOM;
                quests.add(inherited ? quest.withBands(Set.of(oldest)) : quest);
            }
        }
        return List.copyOf(quests);
    }

    private static boolean everyMoveNeeds(PackQuest quest) {
        return quest.room() == Place.DINING
                || quest.room() == Place.BEDROOM
                || quest.id().equals(PAPERWORK);
    }
}
