package dev.temples.house;

import static dev.temples.house.HouseChecks.assertSound;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Plans a house for every way to tick the rooms, floors and basement. A seed picks the remaining answers. */
class HouseMatrixTest {
    /** Houses for each of the 2,048 choices. Raise it with {@code -Dtemples.houseSamples} for a wider sweep. */
    private static final int SAMPLES = Integer.getInteger("temples.houseSamples", 1);

    private static final int CHOICES = 1 << (HomeRoom.values().length + 2);

    private final Random random = new Random(20261013);

    @Test
    void everyHomeGivesASoundHouse() {
        for (int sample = 0; sample < SAMPLES * CHOICES; sample++) {
            assertSound(home(sample % CHOICES, random.nextInt(9), heroes(1 + random.nextInt(6))));
        }
    }

    @Test
    void theLargestHomesFit() {
        for (int count : List.of(6, OldHouse.MAX_HEROES)) {
            for (int sample = 0; sample < 12 * SAMPLES; sample++) {
                List<FamilyMember> heroes = sample < 4 ? children(count) : heroes(count);
                assertSound(Homes.largest(heroes).withFloors(1 + sample % 2).withBasement(sample % 4 < 2));
            }
        }
    }

    @Test
    void crowdedHomesGiveSoundHouses() {
        for (int sample = 0; sample < 100 * SAMPLES; sample++) {
            assertSound(home(
                    random.nextInt(CHOICES),
                    random.nextInt(40),
                    children(7 + random.nextInt(OldHouse.MAX_HEROES - 6))));
        }
    }

    @Test
    void ownListsWithGapsGiveSoundHouses() {
        for (int sample = 0; sample < 300 * SAMPLES; sample++) {
            List<PackQuest> quests = new ArrayList<>(Homes.quests("load-van"));
            quests.add(PackQuest.of("piano").withRoom(pick(EnumSet.range(Place.HALL, Place.BEDROOM))));
            quests.add(PackQuest.of("unpack").withRoom(Place.NEW_HOUSE));
            double share = random.nextDouble();
            for (PackQuest quest : DefaultQuests.ALL) {
                if (quest.room() != Place.VAN && random.nextDouble() < share) {
                    quests.add(quest.withPerHero(random.nextInt(4) == 0));
                }
            }
            Collections.shuffle(quests, random);
            House house = assertSound(home(random.nextInt(CHOICES), random.nextInt(9), heroes(1 + random.nextInt(6)))
                    .withQuests(quests));
            assertThat(house.quests()).noneMatch(quest -> quest.id().equals("unpack"));
        }
    }

    private HouseAnswers home(int choice, int bedrooms, List<FamilyMember> heroes) {
        Set<HomeRoom> rooms = EnumSet.noneOf(HomeRoom.class);
        int bits = choice >> 2;
        for (HomeRoom room : HomeRoom.values()) {
            if ((bits & 1) != 0) {
                rooms.add(room);
            }
            bits >>= 1;
        }
        return new HouseAnswers(
                rooms,
                bedrooms,
                random.nextInt(4),
                random.nextInt(3),
                1 + (choice & 1),
                (choice & 2) != 0,
                Optional.empty(),
                heroes,
                Optional.empty());
    }

    private List<FamilyMember> heroes(int count) {
        return family(count, EnumSet.allOf(Band.class));
    }

    private List<FamilyMember> children(int count) {
        return family(count, EnumSet.of(Band.KID, Band.LITTLE));
    }

    private List<FamilyMember> family(int count, Set<Band> bands) {
        return IntStream.range(0, count)
                .mapToObj(i -> new FamilyMember("Hero " + i, pick(bands)))
                .toList();
    }

    private <T> T pick(Set<T> values) {
        return List.copyOf(values).get(random.nextInt(values.size()));
    }
}
