package dev.temples.compiler.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.house.Band;
import dev.temples.house.FamilyMember;
import dev.temples.house.HomeRoom;
import dev.temples.house.HouseAnswers;
import dev.temples.house.OldHouse;
import dev.temples.house.PackQuest;
import dev.temples.house.Place;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseReaderTest {
    private static final String HEROES =
            "'heroes': [{'name': 'Dad', 'band': 'Grown_Up'}, {'name': 'Max', 'band': 'kid'}]";
    private static final HouseAnswers HOME = HouseAnswers.defaultHome(
                    new FamilyMember("Dad", Band.GROWN_UP), new FamilyMember("Max", Band.KID))
            .withRooms(Set.of(HomeRoom.KITCHEN, HomeRoom.STORAGE));

    private static Reading house(String more) {
        return Reading.of(
                "{'house': {'rooms': ['storage', 'KITCHEN'], 'bedrooms': 3, 'bathrooms': 1, " + HEROES + more + "}}");
    }

    private static Temple planned(HouseAnswers answers) {
        return OldHouse.plan("crypt", answers).orElseThrow().temple();
    }

    @Test
    void givesThePlannersHouse() {
        SourcedTemple source = house(", 'guestRooms': 1, 'floors': 2, 'basement': true, 'moveDate': '2030-01-01'")
                .source();
        assertThat(source.temple())
                .isEqualTo(planned(HOME.withGuestRooms(1).withFloors(2).withBasement(true)));
        assertThat(source.kind()).isEqualTo(SourcedTemple.Kind.HOUSE);
        assertThat(source.origins()).hasSameSizeAs(source.temple().rooms());
    }

    @Test
    void aCallersQuestsReplaceTheDefaults() {
        Temple temple = house(", 'quests': ['load-van', 'dishes', {'id': 'attic', 'title': 'Sweep', 'difficulty': 2,"
                        + " 'room': 'storage', 'bands': ['kid'], 'perHero': true}]")
                .temple();
        PackQuest attic = new PackQuest("attic", "Sweep", 2, Place.STORAGE, Set.of(Band.KID), true);
        assertThat(temple)
                .isEqualTo(planned(HOME.withQuests(List.of(PackQuest.of("load-van"), PackQuest.of("dishes"), attic))));
    }

    @Test
    void theGamesOwnKeysBecomeProperties() {
        Temple temple = Reading.of(
                        "{'ownKeys': ['pack', 'street', 'age'], 'pack': 2, 'house': {'street': 'Elm', 'heroes': [{'name': 'A', 'band': 'kid', 'age': 9}]}}")
                .temple();
        assertThat(temple.properties()).hasToString("{heroes=[{age=9}], pack=2, street=Elm}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'house': ^3}                                              | must be an object
            {'house': ^{}}                                             | needs 'heroes'
            {'house': {^'heroes': []}}                                 | Nobody plays
            {'house': {^'heros': []}}                                  | did you mean 'heroes'?
            {'house': {'heroes': [^{'name': 'A'}]}}                    | a hero needs 'band'
            {'house': {'heroes': [{'name': 'A', 'band': ^'grownup'}]}} | did you mean 'grown-up'?
            {'house': {'heroes': [], 'rooms': [^'kitchn']}}            | did you mean 'kitchen'?
            {'house': {'heroes': [], 'floors': ^3}}                    | from 1 to 2
            {'house': {'heroes': [], 'bedrooms': ^-1}}                 | a whole number from 0
            {'house': {'heroes': [{'name': 'A', 'band': 'kid'}], ^'quests': ['dishes']}} | no load-van
            """)
    void answersThatGiveNoTempleSayWhy(String file, String cause) {
        LayoutSlipsTest.assertFault(Reading.of(file.replace("^", "")), file, 1, cause);
    }
}
