package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.Sketch;
import dev.temples.compiler.source.Change;
import dev.temples.model.Floor;
import dev.temples.model.Item;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.solve.Verdict;
import org.junit.jupiter.api.Test;

/** Crowded cells, sealed fights, links and outlines. */
class ShapesTest {
    private static Dressed dress(String sketch) {
        return Dressed.of(Sketch.of(sketch));
    }

    @Test
    void oneThingKeepsACrowdedCellAndTheRestGoToItsHallOrToDeadEnds() {
        Dressed dressed = dress("""
                1F:0,0 hall=Lobby entrance enemies chest=big-chest teleport=2F:0,0 east
                1F:0,1 hall=Lobby
                2F:0,0""");
        Room entrance = dressed.at("1F:0,0");
        assertThat(entrance.type()).isEqualTo(RoomType.ENTRANCE);
        assertThat(dressed.before(dressed.the(RoomType.LOOT))).contains(entrance);
        assertThat(dressed.changes(Change.Kind.MOVED))
                .containsExactly(
                        "1F (1,2): Moved the teleport of Lobby at 1F (1,1) (dungeon cell 1F:0,0) to Lobby (dungeon cell 1F:0,1).",
                        "1F (1,0): Moved the relic of Lobby at 1F (1,1) (dungeon cell 1F:0,0) to a new dead end.");
        assertThat(dressed.changes(Change.Kind.DROPPED))
                .singleElement()
                .asString()
                .contains("side fight");
    }

    @Test
    void aSealedFightStaysAndCarriesTheLoot() {
        Dressed dressed = dress("""
                1F:0,0 entrance east
                1F:0,1 fight chest=map potKey puzzle stairs=2F:0,0
                2F:0,0 stairs=1F:0,1""");
        Room fight = dressed.at("1F:0,1");
        assertThat(fight.drops().items()).containsExactly(Item.SMALL_KEY, Item.MAP);
        assertThat(dressed.guards(fight, dressed.at("2F:0,0"))).isTrue();
        assertThat(dressed.brokenRules()).doesNotContain(Rule.STAIRS_TWIN);
    }

    @Test
    void twoKeysStayTwoTakesSinceOneAloneCanLeadIntoATrap() {
        Dressed dressed = dress("""
                1F:0,0 entrance east
                1F:0,1 drop=small chest=big-key east=small-key
                1F:0,2 hole=B1:0,0
                B1:0,0 east
                B1:0,1 boss""");
        assertThat(dressed.at("1F:0,1").drops().items()).containsExactly(Item.SMALL_KEY);
        assertThat(dressed.verdict()).isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void aSealedEntranceCellKeepsItsFight() {
        Dressed dressed = dress("1F:0,0 entrance fight east\n1F:0,1 chest=map");
        assertThat(dressed.guards(dressed.the(RoomType.MONSTER), dressed.at("1F:0,1")))
                .isTrue();
        assertThat(dressed.guards(dressed.the(RoomType.MONSTER), dressed.the(RoomType.SHOP)))
                .isFalse();
    }

    @Test
    void aCellWithNoFreeNeighbourGetsANewLine() {
        Dressed dressed = dress("""
                1F:0,1 entrance south
                1F:1,0 puzzle
                1F:1,1 chest=map chest=compass
                1F:1,2 puzzle
                1F:2,1 puzzle""");
        Room compass = dressed.temple().roomsWith(Item.COMPASS).get(0);
        assertThat(dressed.before(compass)).containsExactly(dressed.at("1F:1,1"));
    }

    @Test
    void aFifthWaySharesADoorOnItsOwnSideOfTheFight() {
        Dressed dressed = dress("""
                1F:0,1 entrance south
                1F:1,0 puzzle east
                1F:1,1 fight east south stairs=2F:0,0
                1F:1,2 chest=big-key
                1F:2,1 puzzle
                2F:0,0 stairs=1F:1,1 east
                2F:0,1 boss""");
        assertThat(dressed.guards(dressed.at("1F:1,1"), dressed.the(RoomType.BOSS)))
                .isTrue();
        assertThat(dressed.changes(Change.Kind.NOTE)).singleElement().asString().contains("way round", "stairs");
    }

    @Test
    void aFightWithFourDoorsBeforeItStepsAsideToGuardItsStairs() {
        Dressed dressed = dress("""
                1F:0,0 entrance east south
                1F:0,1 east south
                1F:0,2 south
                1F:1,0 east south
                1F:1,1 fight east south stairs=2F:0,0
                1F:1,2
                1F:2,0 east
                1F:2,1
                2F:0,0 stairs=1F:1,1 chest=big-key east
                2F:0,1 boss""");
        assertThat(dressed.guards(dressed.the(RoomType.MINIBOSS), dressed.the(RoomType.BOSS)))
                .isTrue();
        assertThat(dressed.changes(Change.Kind.NOTE)).singleElement().asString().contains("way round");
    }

    @Test
    void aHoleOnTheWayGoesInADeadEnd() {
        Dressed dressed = dress("1F:0,0 entrance east\n1F:0,1 hole=B1:3,3 east\n1F:0,2 chest=map\nB1:3,3");
        Room pit = dressed.the(RoomType.PIT);
        assertThat(dressed.before(pit)).containsExactly(dressed.at("1F:0,1"));
        assertThat(pit.target()).contains(dressed.at("B1:3,3").position());
    }

    @Test
    void aLockedTeleportGoesBehindALockedDoorThatArrivalsNeverMeet() {
        Dressed dressed =
                dress("1F:0,0 entrance east teleport=2F:0,0/small-key\n1F:0,1 potKey\n2F:0,0 teleport=1F:0,0");
        assertThat(dressed.temple().locks()).hasSize(1);
        assertThat(dressed.at("2F:0,0").target())
                .contains(dressed.the(RoomType.ENTRANCE).position());
    }

    @Test
    void stairsThatMovedStillLandOnEachOther() {
        Dressed dressed = dress("1F:4,4 entrance stairs=2F:0,7/small-key\n2F:0,7 fight stairs=1F:4,4/small-key");
        assertThat(dressed.the(RoomType.STAIRS_UP).target())
                .contains(dressed.the(RoomType.STAIRS_DOWN).position());
        assertThat(dressed.the(RoomType.STAIRS_DOWN).target())
                .contains(dressed.the(RoomType.STAIRS_UP).position());
        assertThat(dressed.temple().locks()).hasSize(1);
    }

    @Test
    void aHallIsOneFightInTheCellThatEveryRoutePasses() {
        Dressed dressed = dress("""
                1F:0,1 hall=Arena fight east south
                1F:0,2 hall=Arena fight south
                1F:1,0 entrance chest=big-key east
                1F:1,1 hall=Arena fight east
                1F:1,2 hall=Arena fight east
                1F:1,3 boss""");
        assertThat(dressed.temple().rooms(RoomType.MONSTER))
                .hasSize(4)
                .filteredOn(Room::sealed)
                .containsExactly(dressed.at("1F:1,1"));
    }

    @Test
    void theLastShutterBeforeTheBossKeyIsTheMiniboss() {
        Dressed dressed = dress(
                "1F:0,0 entrance east\n1F:0,1 fight east\n1F:0,2 fight east\n1F:0,3 drop=small east\n1F:0,4 chest=big-key");
        assertThat(dressed.the(RoomType.MINIBOSS)).isEqualTo(dressed.at("1F:0,2"));
    }

    @Test
    void anUnguardedBossKeyIsReportedUntilThePlanPlacesAMiniboss() {
        Dressed bare = dress("1F:0,0 entrance east\n1F:0,1 east\n1F:0,2 chest=big-key");
        assertThat(bare.brokenRules()).contains(Rule.UNGUARDED_BOSS_KEY);
        assertThat(bare.changes(Change.Kind.NOTE)).singleElement().asString().contains("No sealed room");
        Dressed planned =
                Dressed.of(bare.dungeon(), "{'edits': [{'change': '1F:0,1', 'miniboss': true, 'reason': 'A guard.'}]}");
        assertThat(planned.brokenRules()).doesNotContain(Rule.UNGUARDED_BOSS_KEY);
    }

    @Test
    void emptyCellsBecomeTheShopTheSaveRoomAndACampAFloor() {
        Dressed dressed = dress("""
                1F:0,0 east=small-key
                1F:0,1 entrance east
                1F:0,2 enemies east
                1F:0,3 east
                1F:0,4 east
                1F:0,5 stairs=2F:0,0
                2F:0,0 east
                2F:0,1 east
                2F:0,2""");
        assertThat(dressed.the(RoomType.SHOP)).isEqualTo(dressed.at("1F:0,3"));
        assertThat(dressed.the(RoomType.SAVE)).isEqualTo(dressed.at("1F:0,0"));
        assertThat(dressed.temple().rooms(RoomType.CAMP)).containsExactly(dressed.at("1F:0,4"), dressed.at("2F:0,0"));
    }

    @Test
    void aFloorThatIsNineWideGrowsTheOtherWay() {
        StringBuilder row = new StringBuilder("1F:0,0 entrance chest=map chest=compass east");
        for (int col = 1; col < 8; col++) {
            row.append("\n1F:0,").append(col).append(" potKey chest=other east");
        }
        assertThat(dress(row + "\n1F:0,8 potKey chest=other").brokenRules()).doesNotContain(Rule.FLOOR_SIZE);
    }

    @Test
    void islandsSlideTogetherWhenSqueezingIsNotEnough() {
        StringBuilder sketch = new StringBuilder("1F:0,0 entrance");
        for (int i = 1; i < 12; i++) {
            sketch.append("\n1F:").append(i * 3).append(',').append(i * 5).append(" puzzle");
        }
        Floor floor = dress(sketch.toString()).temple().floors().get(0);
        assertThat(floor.rooms()).hasSize(14);
        assertThat(Math.max(floor.rows(), floor.cols())).isLessThanOrEqualTo(9);
    }
}
