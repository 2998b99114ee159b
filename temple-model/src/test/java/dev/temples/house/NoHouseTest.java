package dev.temples.house;

import static dev.temples.house.Homes.DAD;
import static dev.temples.house.Homes.DEFAULT;
import static dev.temples.house.Homes.quests;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class NoHouseTest {
    @Test
    void theHeroesMustBeThereNamedAndFewEnough() {
        assertRefused(HouseAnswers.defaultHome(), "heroes", "Nobody plays");
        assertRefused(
                HouseAnswers.defaultHome(DAD, new FamilyMember(" \t\u00a0", Band.KID)),
                "heroes",
                "Hero 2 needs a name");
        assertRefused(Homes.largest(Collections.nCopies(25, DAD)), "heroes", "at most 24 heroes, not 25");
    }

    @Test
    void countsMustMakeSense() {
        assertRefused(DEFAULT.withFloors(3), "floors", "1 or 2 floors, not 3");
        assertRefused(DEFAULT.withFloors(0), "floors", "not 0");
        assertRefused(DEFAULT.withBedrooms(-1), "bedrooms", "negative");
        assertRefused(DEFAULT.withBathrooms(-1), "bathrooms", "negative");
        assertRefused(DEFAULT.withGuestRooms(-1), "guestRooms", "negative");
    }

    @Test
    void theQuestsMustGiveAVanAndAGuard() {
        assertRefused(DEFAULT.withQuests(List.of()), "quests", "no load-van");
        assertRefused(DEFAULT.withQuests(quests("dishes")), "quests", "no load-van");
        assertRefused(DEFAULT.withQuests(quests("load-van")), "quests", "needs a guard");
        assertRefused(HouseAnswers.defaultHome(DAD).withQuests(quests("load-van", "mugs")), "quests", "needs a guard");
    }

    @Test
    void eachQuestMustBeSound() {
        assertRefused(DEFAULT.withQuests(quests("load-van", "mugs", "Mugs ")), "quests", "mugs is listed twice");
        assertRefused(DEFAULT.withQuests(quests("load-van", "books-kid:Max")), "quests", "no ':'");
        assertRefused(
                DEFAULT.withQuests(List.of(PackQuest.of("mugs").withDifficulty(0))), "quests", "from 1 to 100, not 0");
        assertRefused(
                DEFAULT.withQuests(List.of(PackQuest.of("mugs").withRoom(Place.VAN))),
                "quests",
                "load-van and nothing else");
        assertRefused(DEFAULT.withQuests(Collections.nCopies(501, PackQuest.of("mugs"))), "quests", "at most 500");
    }

    private static void assertRefused(HouseAnswers answers, String answer, String words) {
        HousePlan plan = OldHouse.plan(answers);
        assertThat(plan)
                .isInstanceOfSatisfying(
                        NoHouse.class, no -> assertThat(no.answer()).isEqualTo(answer));
        assertThatIllegalStateException().isThrownBy(plan::orElseThrow).withMessageContaining(words);
    }
}
