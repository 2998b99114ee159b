package dev.temples.compiler.classic.read;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.FileKinds;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.house.Band;
import dev.temples.house.FamilyMember;
import dev.temples.house.HomeRoom;
import dev.temples.house.HouseAnswers;
import dev.temples.house.HousePlan;
import dev.temples.house.NoHouse;
import dev.temples.house.OldHouse;
import dev.temples.house.PackQuest;
import dev.temples.house.Place;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a family's answers and plans their Old House. */
public final class HouseReader {
    private static final Keywords<HomeRoom> ROOMS = Keywords.of(HomeRoom.values());
    private static final Keywords<Band> BANDS = Keywords.of(Band.values());
    private static final Keywords<Place> PLACES = Keywords.of(Place.values());

    private static final Shape HERO = Shape.open("a hero", "name", "band");
    private static final Shape QUEST = Shape.open("a quest", "id", "title", "difficulty", "room", "bands", "perHero");

    private static final Shape ANSWERS = Shape.open(
                    "\"house\"", "rooms", "bedrooms", "bathrooms", "guestRooms", "floors", "basement")
            .and("moveDate", "heroes", "quests")
            .misplaced("at the top of the file", "id")
            .misplaced("in the list \"rooms\"", ROOMS.words())
            .holdingEach("heroes", HERO)
            .holdingEach("quests", QUEST);

    public static final Shape FILE = Shape.open("a house file", "id", "house", "ownKeys")
            .misplaced("under \"house\"", ANSWERS.keys())
            .misplaced(FileKinds.IN_THE_PLAN, "waivers")
            .holding("house", ANSWERS);

    private final OwnData ownData = new OwnData();

    private HouseReader() {}

    public static Optional<SourcedTemple> read(JsonValue root, Heading heading) {
        JsonObject top = root.object(FILE);
        JsonObject house = top.get("house").object(ANSWERS);
        HouseReader reader = new HouseReader();
        reader.ownData.add(top).add(house);
        HouseAnswers answers = reader.answers(house);
        if (heading.fileHasFaults()) {
            return Optional.empty();
        }
        HousePlan plan = OldHouse.plan(heading.id(), answers);
        if (plan instanceof NoHouse refusal) {
            house.get(refusal.answer()).keyError(refusal.reason());
            return Optional.empty();
        }
        Temple temple = plan.orElseThrow().temple();
        GameData properties = reader.ownData.over(temple.properties());
        if (!properties.equals(temple.properties())) {
            temple = temple.toBuilder().properties(properties).build();
        }
        return Optional.of(new SourcedTemple(
                temple,
                SourcedTemple.Kind.HOUSE,
                heading.location(),
                origins(temple, house.value().keyLocation()),
                List.of(),
                List.of(),
                Optional.empty()));
    }

    /** No line describes a planned room, so every room points at the answers. */
    private static Map<Position, RoomOrigin> origins(Temple temple, Location answers) {
        Map<Position, RoomOrigin> origins = new HashMap<>();
        for (Room room : temple.rooms()) {
            origins.put(
                    room.position(),
                    new RoomOrigin(answers, room.id().orElse(room.title()), room.position(), Optional.empty()));
        }
        return origins;
    }

    private HouseAnswers answers(JsonObject house) {
        JsonValue quests = house.get("quests");
        return new HouseAnswers(
                new LinkedHashSet<>(ROOMS.in(house.get("rooms").list())),
                count(house.get("bedrooms")),
                count(house.get("bathrooms")),
                count(house.get("guestRooms")),
                house.get("floors").integer(1, 2).orElse(1),
                house.get("basement").flag(),
                house.get("moveDate").text(),
                heroes(house.require("heroes")),
                quests.isPresent() ? Optional.of(quests(quests)) : Optional.empty());
    }

    private static int count(JsonValue value) {
        return value.integer(0, 1_000).orElse(0);
    }

    private List<FamilyMember> heroes(JsonValue list) {
        List<FamilyMember> heroes = new ArrayList<>();
        List<GameData> data = new ArrayList<>();
        for (JsonValue entry : list.list()) {
            JsonObject hero = entry.object(HERO);
            heroes.add(new FamilyMember(
                    hero.require("name").name().orElse(""),
                    hero.require("band").keyword(BANDS).orElse(Band.GROWN_UP)));
            data.add(OwnData.of(hero));
        }
        ownData.nest(list, data);
        return heroes;
    }

    private List<PackQuest> quests(JsonValue list) {
        List<PackQuest> quests = new ArrayList<>();
        List<GameData> data = new ArrayList<>();
        for (JsonValue entry : list.list()) {
            if (entry.isText()) {
                quests.add(PackQuest.of(entry.name().orElse("")));
                data.add(GameData.EMPTY);
            } else {
                JsonObject quest = entry.object(QUEST);
                quests.add(quest(quest));
                data.add(OwnData.of(quest));
            }
        }
        ownData.nest(list, data);
        return quests;
    }

    private static PackQuest quest(JsonObject quest) {
        PackQuest usual = PackQuest.of(quest.require("id").name().orElse(""));
        return new PackQuest(
                usual.id(),
                quest.get("title").text().orElse(usual.title()),
                quest.get("difficulty").integer(1, PackQuest.MAX_DIFFICULTY).orElse(usual.difficulty()),
                quest.get("room").keyword(PLACES).orElse(usual.room()),
                quest.get("bands").isPresent()
                        ? new LinkedHashSet<>(BANDS.in(quest.get("bands").list()))
                        : usual.bands(),
                quest.get("perHero").bool().orElse(usual.perHero()));
    }
}
