package dev.temples.house;

import static dev.temples.house.Homes.DAD;
import static dev.temples.house.Homes.DEFAULT;
import static dev.temples.house.Homes.PIP;
import static dev.temples.house.Homes.names;
import static dev.temples.house.Homes.neighbours;
import static dev.temples.house.Homes.room;
import static dev.temples.house.Homes.temple;
import static dev.temples.house.HouseChecks.assertSound;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Direction;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.play.Fingerprint;
import dev.temples.play.MemoryBoard;
import dev.temples.play.Player;
import dev.temples.play.QuestRooms;
import dev.temples.play.Run;
import dev.temples.play.Save;
import dev.temples.solve.Solver;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OldHouseTest {
    private final House house = assertSound(DEFAULT);
    private final Temple temple = house.temple();
    private final MemoryBoard board = new MemoryBoard(house.quests());

    @Test
    void theRecordIsTheGeneratedOldHouse() {
        assertThat(temple.id()).isEqualTo("gen-move-house");
        assertThat(temple.name()).isEqualTo("The Old House");
        assertThat(temple.generated()).isTrue();
        assertThat(temple.rooms()).extracting(Room::id).doesNotHaveDuplicates();
    }

    @Test
    void theDefaultHomeHasALoopThroughItsLivingRooms() {
        List<String> loop = List.of("Front hall", "Living room", "Dining room", "Kitchen");
        for (int i = 0; i < loop.size(); i++) {
            assertThat(names(neighbours(temple, room(temple, loop.get(i))))).contains(loop.get((i + 1) % loop.size()));
        }
    }

    @Test
    void chestsLieBesideTheirRooms() {
        assertThat(names(neighbours(temple, room(temple, "Map chest")))).contains("Front hall");
        assertThat(names(neighbours(temple, room(temple, "Compass chest"))))
                .containsAnyOf("Living room", "Dining room");
        assertThat(names(neighbours(temple, room(temple, "Under the couch cushions"))))
                .contains("Living room");
    }

    @Test
    void everyHeroOfTheDefaultHomeHasTheirOwnQuestInThreeRooms() {
        for (String hero : house.heroes()) {
            assertThat(temple.rooms())
                    .filteredOn(room -> room.quests().stream()
                            .anyMatch(
                                    id -> board.find(id).orElseThrow().heroes().contains(hero)))
                    .hasSizeGreaterThanOrEqualTo(3);
        }
    }

    @Test
    void eachHeroMeetsTheirOwnChoreInOneRoom() {
        assertThat(Stream.of("Dad", "Max", "Pip")
                        .map(hero -> QuestRooms.resolve(room(temple, "Living room"), hero, board)
                                .quest()
                                .orElseThrow()
                                .id()))
                .containsExactly("living-dining", "game-shelf", "daily-tidy:Pip");
    }

    @Test
    void aHeroEntersOnThePorchAndStepsNorthIntoTheHall() {
        Run run = Run.enter(temple(DEFAULT.withFloors(2)), Player.hero("Max"), board, Save.NEW);

        assertThat(run.room().name()).contains("Front porch");
        run.go(Direction.NORTH);
        assertThat(run.room().name()).contains("Front hall");
    }

    @Test
    void previewAndSummaryTellWhatWasBuilt() {
        House small = assertSound(DEFAULT.withFloors(2).withQuests(Homes.quests("load-van", "dishes", "books-kid")));

        assertThat(small.preview()).isEqualTo("3 quests and a 2-floor house temple with 14 rooms");
        assertThat(small.summary()).hasSize(2);
        assertThat(small.summary().get(0)).startsWith("1F: ").contains("Front porch", "Kitchen", "Stairs");
        assertThat(small.summary().get(1).split(":? ?[:,] "))
                .containsExactlyInAnyOrder("2F", "Landing", "Upstairs hall", "Max's bedroom", "Linen closet");
    }

    @Test
    void heroesOfOneNameKeepTheirOwnQuests() {
        House twins = assertSound(HouseAnswers.defaultHome(
                new FamilyMember("Sam", Band.KID),
                new FamilyMember(" sam", Band.KID),
                new FamilyMember("Sam (2)", Band.KID)));

        assertThat(twins.heroes()).containsExactly("Sam", "sam (3)", "Sam (2)");
        assertThat(room(twins.temple(), "sam (3)'s bedroom").quests()).allMatch(id -> id.endsWith(":sam (3)"));
    }

    @Test
    void aNameIsOnlyTextAndMovesNoRoom() {
        House odd =
                assertSound(HouseAnswers.defaultHome(DAD, new FamilyMember("  Zoë */ <b>\r\n\"李\":@ ", Band.KID), PIP));

        assertThat(names(odd.temple().rooms())).contains("Zoë */ <b> \"李\":@'s bedroom");
        assertThat(Fingerprint.of(odd.temple())).isEqualTo(Fingerprint.of(temple));
    }

    @Test
    void theDefaultHomeStaysTheSameSoThatItsSavesHold() {
        assertThat(Fingerprint.of(temple)).isEqualTo("edd10163723594fe");
    }

    @Test
    void rebuildingClearsTheWalkThroughThisHouseAndNothingElse() {
        Temple other = OldHouse.plan("grandmas", DEFAULT).orElseThrow().temple();
        Player max = Player.hero("Max");
        Run run = Run.enter(
                temple, max, board, Run.enter(other, max, board, Save.NEW).save());
        Solver.winningRoute(temple, Solver.DEFAULT_BUDGET).orElseThrow().forEach(move -> {
            run.fight();
            run.make(move);
            run.take();
        });

        Save after = house.moveIn(run.save());

        assertThat(run.hasWon()).isTrue();
        assertThat(after.runs()).containsExactly(run.save().run("grandmas").orElseThrow());
        assertThat(after.pegasi()).containsExactly(OldHouse.ID);
        assertThat(Run.enter(temple, max, board, after).visited()).hasSize(1);
        assertThat(QuestRooms.resolve(room(temple, "Kitchen"), "Max", board).isFight())
                .isFalse();
    }
}
