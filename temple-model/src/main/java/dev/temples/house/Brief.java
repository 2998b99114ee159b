package dev.temples.house;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.NORTH;
import static dev.temples.model.Direction.SOUTH;
import static dev.temples.model.Direction.WEST;

import dev.temples.house.Wish.Contact;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.play.Quest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which rooms a house has. They are listed in the order of placing, so the fussiest come first. */
final class Brief {
    static final String GROUND_FLOOR = "1F";
    private static final int FORGOTTEN_GOLD = 50;

    private final HouseAnswers answers;
    private final Family family;
    private final QuestDeal deal;
    private final boolean hasBasement;
    private final List<Wish> wishes = new ArrayList<>();

    Brief(HouseAnswers answers, Family family, QuestDeal deal) {
        this.answers = answers;
        this.family = family;
        this.deal = deal;
        hasBasement = answers.basement() && has(Place.STORAGE);
    }

    List<Wish> wishes() {
        Wish porch = add("front-porch", "Front porch", RoomType.ENTRANCE);
        Wish hall = add("front-hall", "Front hall", has(Place.HALL) ? RoomType.MONSTER : RoomType.EMPTY)
                .holding(deal.in(Place.HALL))
                .beside(porch, NORTH);
        addDriveway(porch);
        add("sleeping-bags", "Sleeping bags", RoomType.CAMP).beside(porch);
        addHeartOfTheHouse(hall);
        addPrivateRooms(hall);
        addQuestRoom(Place.PETS, "pet-corner", "Pet corner", hall);
        if (!hasBasement) {
            addQuestRoom(Place.STORAGE, "storage", "Storage", hall);
        }
        return wishes;
    }

    private void addDriveway(Wish porch) {
        Wish end = add("moving-van", "The moving van", RoomType.BOSS)
                .holding(deal.in(Place.VAN))
                .beside(porch, SOUTH)
                .walledIn(Contact.PARENT_ONLY, Side.MASTERLOCKED);
        Wish lastLook = addQuestRoom(Place.LAST_LOOK, "last-look", "Last look", end);
        if (lastLook != null) {
            end = lastLook.walledIn(Contact.PARENT_ONLY, Side.DOOR);
        }
        add("new-house-keys", "Keys to the New House", RoomType.MASTER)
                .beside(end)
                .walledIn(Contact.PARENT_ONLY, Side.DOOR);
    }

    private void addHeartOfTheHouse(Wish hall) {
        Wish guard = add(deal.guard().id, deal.guard().title, RoomType.MINIBOSS)
                .holding(List.of(deal.guardQuest()))
                .beside(hall, NORTH);
        Wish living = addQuestRoom(Place.LIVING, "living-room", "Living room", hall, WEST);
        Wish lounge = living != null ? living : hall;
        Wish dining = addQuestRoom(Place.DINING, "dining-room", "Dining room", lounge, living != null ? NORTH : WEST);
        addChest("map-chest", "Map chest", Item.MAP).beside(hall, WEST, EAST);
        // The drawer leaves the back door to the yard where it can.
        addChest("junk-drawer", "Junk drawer", Item.BOSS_KEY)
                .beside(guard, has(Place.YARD) ? EAST : NORTH, NORTH)
                .walledIn(Contact.PARENT_ONLY, Side.DOOR);
        Wish annex = switch (deal.guard()) {
            case KITCHEN -> addQuestRoom(Place.KITCHEN, "pantry", "Pantry", guard, WEST, EAST);
            case GARAGE -> addQuestRoom(Place.GARAGE, "workbench", "Workbench", guard, WEST, EAST);
            case PILE -> null;
        };
        if (hasBasement || hasOpenGarage() || has(Place.YARD)) {
            addChest("couch-cushions", "Under the couch cushions", Item.SMALL_KEY)
                    .beside(lounge);
        }
        Wish back = deal.guard() == Guard.KITCHEN ? guard : hall;
        Wish yard = addBackRoom(Place.YARD, "yard", "Yard", back, annex);
        addChest("compass-chest", "Compass chest", Item.COMPASS)
                .beside(dining != null ? dining : lounge)
                .orNear(lounge);
        addBackRoom(Place.LAUNDRY, "laundry-room", "Laundry room", back, annex);
        Wish garage = hasOpenGarage() ? addBackRoom(Place.GARAGE, "garage", "Garage", back, annex) : null;
        Wish quietWing = hasBasement ? addBasement(hall) : garage != null ? garage : yard;
        if (quietWing != null) {
            quietWing.walledIn(Contact.ONE_DOOR, Side.LOCKED);
        }
    }

    /** A kitchen has only four sides, so what lies off it may have to lie off the pantry. */
    private @Nullable Wish addBackRoom(Place place, String id, String name, Wish back, @Nullable Wish annex) {
        Wish room = addQuestRoom(place, id, name, back, NORTH);
        return room != null && annex != null ? room.orNear(annex) : room;
    }

    private Wish addBasement(Wish hall) {
        Wish stairs =
                add("basement-stairs", "Basement stairs", RoomType.STAIRS_DOWN).beside(hall);
        Wish landing =
                add("basement-landing", "Basement landing", RoomType.STAIRS_UP).landingOf(stairs, "B1");
        Wish storage = add("storage", "Storage", RoomType.MONSTER)
                .holding(deal.in(Place.STORAGE))
                .beside(landing);
        add("forgotten-box", "Forgotten box", RoomType.LOOT)
                .holding(Loot.NONE.withGold(FORGOTTEN_GOLD).inChest("gold"))
                .beside(storage);
        return stairs;
    }

    private void addPrivateRooms(Wish hall) {
        boolean any = has(Place.GUEST) || has(Place.OFFICE);
        for (List<Quest> quests : deal.bedrooms().values()) {
            any |= !quests.isEmpty();
        }
        boolean upstairs = any && answers.floors() == 2;
        Wish hub = upstairs ? addUpstairsHall(hall) : hall;
        addQuestRoom(Place.BATHROOM, "bathroom", "Bathroom", hall);
        for (Map.Entry<Integer, List<Quest>> bedroom : deal.bedrooms().entrySet()) {
            int number = bedroom.getKey();
            if (!bedroom.getValue().isEmpty()) {
                String id = number == Family.MAIN_BEDROOM ? "main-bedroom" : "bedroom-" + number;
                add(id, family.bedroomName(number), RoomType.MONSTER)
                        .holding(bedroom.getValue())
                        .beside(hub);
            }
        }
        addQuestRoom(Place.GUEST, "guest-room", "Guest room", hub);
        addQuestRoom(Place.OFFICE, "home-office", "Home office", hub);
        if (upstairs && answers.bathrooms() >= 2) {
            add("medicine-cabinet", "Medicine cabinet", RoomType.HEALTH).beside(hub);
        } else if (upstairs) {
            add("linen-closet", "Linen closet", RoomType.HEALTH).beside(hub);
        }
    }

    private Wish addUpstairsHall(Wish hall) {
        Wish stairs = add("stairs", "Stairs", RoomType.STAIRS_UP).beside(hall);
        Wish landing = add("landing", "Landing", RoomType.STAIRS_DOWN).landingOf(stairs, "2F");
        return add("upstairs-hall", "Upstairs hall", RoomType.SAVE).beside(landing);
    }

    private boolean hasOpenGarage() {
        return deal.guard() != Guard.GARAGE && has(Place.GARAGE);
    }

    private boolean has(Place place) {
        return !deal.in(place).isEmpty();
    }

    /** Null if the place has no quest, and so no room. */
    private @Nullable Wish addQuestRoom(Place place, String id, String name, Wish parent, Direction... preferred) {
        return has(place)
                ? add(id, name, RoomType.MONSTER).holding(deal.in(place)).beside(parent, preferred)
                : null;
    }

    private Wish addChest(String id, String name, Item item) {
        return add(id, name, RoomType.LOOT).holding(Loot.of(item).inChest("dungeon"));
    }

    private Wish add(String id, String name, RoomType type) {
        Wish wish = new Wish(id, name, type);
        wishes.add(wish);
        return wish;
    }
}
