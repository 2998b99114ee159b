package dev.temples.house;

import static dev.temples.house.Homes.names;
import static dev.temples.house.Homes.neighbours;
import static dev.temples.house.Homes.room;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Assessment;
import dev.temples.audit.Audit;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.play.MemoryBoard;
import dev.temples.play.Quest;
import dev.temples.play.QuestRooms;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What must hold of every house. */
final class HouseChecks {
    private final HouseAnswers answers;
    private final House house;
    private final Temple temple;

    private HouseChecks(HouseAnswers answers) {
        this.answers = answers;
        house = OldHouse.plan(answers).orElseThrow();
        temple = house.temple();
    }

    static House assertSound(HouseAnswers answers) {
        try {
            HouseChecks checks = new HouseChecks(answers);
            checks.finishableWithNoFinding();
            checks.everyQuestSitsInOneRoom();
            checks.onlyTheGuardAndTheVanSeal();
            checks.drivewayLeadsToTheKeys();
            checks.smallKeyDoorShutsOffOneRoom();
            checks.floorsFitAndStairsHaveTwins();
            checks.touchingRoomsAreOpen();
            assertThat(OldHouse.plan(answers.withMoveDate("2031-05-04"))).isEqualTo(checks.house);
            return checks.house;
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError("For " + answers, failure);
        }
    }

    private void finishableWithNoFinding() {
        Assessment assessment = Audit.of(temple);
        assertThat(assessment.solution().verdict()).isEqualTo(Verdict.FINISHABLE);
        assertThat(assessment.findings()).isEmpty();
        assertThat((long) Audit.size(temple)).isEqualTo(QuestRooms.size(temple, new MemoryBoard(house.quests())));
    }

    private void everyQuestSitsInOneRoom() {
        List<String> expected = new ArrayList<>();
        for (PackQuest quest : answers.quests().orElseGet(() -> OldHouse.defaultQuests(answers))) {
            List<String> owners = new ArrayList<>();
            for (int i = 0; i < answers.heroes().size(); i++) {
                if (quest.bands().isEmpty()
                        || quest.bands().contains(answers.heroes().get(i).band())) {
                    owners.add(house.heroes().get(i));
                }
            }
            if (quest.room() == Place.VAN) {
                expected.add(quest.id());
            } else if (quest.room() != Place.NEW_HOUSE && !owners.isEmpty()) {
                expected.addAll(
                        quest.perHero()
                                ? owners.stream()
                                        .map(owner -> quest.id() + ":" + owner)
                                        .toList()
                                : List.of(quest.id()));
            }
        }
        List<String> sorted = expected.stream().sorted().toList();
        assertThat(temple.rooms().stream()
                        .flatMap(room -> room.quests().stream())
                        .sorted()
                        .toList())
                .isEqualTo(sorted);
        assertThat(house.quests().stream().map(Quest::id).sorted().toList()).isEqualTo(sorted);
        assertThat(temple.rooms(RoomType.MONSTER))
                .noneMatch(room -> room.quests().isEmpty());
        if (answers.quests().isEmpty()) {
            assertThat(house.heroes())
                    .allMatch(hero -> house.quests().stream()
                            .anyMatch(quest -> quest.heroes().contains(hero)));
        }
    }

    private void onlyTheGuardAndTheVanSeal() {
        List<Room> sealed = temple.rooms().stream().filter(Room::sealed).toList();
        assertThat(sealed.stream().map(Room::type).sorted().toList())
                .isEqualTo(List.of(RoomType.MINIBOSS, RoomType.BOSS));
        MemoryBoard board = new MemoryBoard(house.quests());
        for (Room room : sealed) {
            assertThat(room.quests()).hasSize(1);
            assertThat(house.heroes())
                    .allMatch(hero -> QuestRooms.resolve(room, hero, board)
                            .quest()
                            .orElseThrow()
                            .isVisibleTo(hero));
        }
        assertThat(temple.roomsWith(Item.BOSS_KEY)).isEqualTo(List.of(room(temple, "Junk drawer")));
        assertThat(neighbours(temple, room(temple, "Junk drawer"))).isEqualTo(temple.rooms(RoomType.MINIBOSS));
    }

    private void drivewayLeadsToTheKeys() {
        Room porch = temple.entrance().orElseThrow();
        assertThat(temple.room(porch.position().step(Direction.NORTH)).title()).isEqualTo("Front hall");
        assertThat(names(neighbours(temple, porch))).contains("Sleeping bags", "The moving van");
        List<String> drive = Stream.of("Front porch", "The moving van", "Last look", "Keys to the New House")
                .filter(name ->
                        answers.quests().isEmpty() || names(temple.rooms()).contains(name))
                .toList();
        for (int i = 1; i < drive.size(); i++) {
            List<String> around = new ArrayList<>(drive.subList(i - 1, Math.min(drive.size(), i + 2)));
            around.remove(drive.get(i));
            assertThat(names(neighbours(temple, room(temple, drive.get(i))))).hasSameElementsAs(around);
        }
    }

    private void smallKeyDoorShutsOffOneRoom() {
        List<Room> wing = Stream.of("Basement stairs", "Garage", "Yard")
                .flatMap(name ->
                        temple.rooms().stream().filter(room -> room.title().equals(name) && !room.sealed()))
                .limit(1)
                .toList();
        assertThat(temple.locks()).hasSameSizeAs(wing);
        assertThat(temple.count(Item.SMALL_KEY)).isEqualTo(wing.size());
        for (Lock lock : temple.locks()) {
            assertThat(List.of(lock.near(), lock.far())).contains(wing.get(0).position());
            assertThat(neighbours(temple, wing.get(0))).hasSize(1);
        }
    }

    private void floorsFitAndStairsHaveTwins() {
        assertThat(temple.floors()).allMatch(floor -> floor.rows() <= 9 && floor.cols() <= 9);
        assertThat(temple.floors().stream().mapToInt(Floor::firstRow).min()).hasValue(0);
        assertThat(temple.floors().stream().mapToInt(Floor::firstCol).min()).hasValue(0);
        for (Room stairs : temple.rooms()) {
            if (stairs.type().isStairs()) {
                Position cell = stairs.position();
                Position twin = stairs.target().orElseThrow();
                assertThat(twin)
                        .isEqualTo(new Position(twin.floor(), cell.row(), cell.col()))
                        .isNotEqualTo(cell);
                assertThat(temple.room(twin).target()).contains(cell);
            }
        }
    }

    private void touchingRoomsAreOpen() {
        assertThat(temple.rooms())
                .allMatch(room -> Stream.of(Direction.values())
                        .allMatch(side ->
                                temple.roomAt(room.position().step(side)).isPresent()
                                        == (room.side(side) != Side.WALL)));
    }
}
