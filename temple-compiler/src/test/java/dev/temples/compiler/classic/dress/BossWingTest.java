package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.dungeon.Sketch;
import dev.temples.compiler.source.Change;
import dev.temples.model.Item;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.StairsLock;
import dev.temples.solve.Verdict;
import org.junit.jupiter.api.Test;

class BossWingTest {
    private static final String START = "1F:0,0 entrance east\n1F:0,1 drop=big chest=map chest=compass east\n";

    private static Dressed sound(String sketch) {
        Dressed dressed = Dressed.of(Sketch.of(START + sketch));
        assertThat(dressed.brokenRules()).isEmpty();
        return dressed;
    }

    @Test
    void stairsWithAWayBackLandBeforeTheBossDoor() {
        Dressed dressed = sound("1F:0,2 stairs=2F:0,0\n2F:0,0 boss stairs=1F:0,2");
        assertThat(dressed.the(RoomType.STAIRS_UP).stairsLock()).isEqualTo(StairsLock.NONE);
        assertThat(dressed.guards(dressed.the(RoomType.STAIRS_DOWN), dressed.the(RoomType.BOSS)))
                .isTrue();
        assertThat(dressed.temple().exitType()).isEqualTo(RoomType.ENTRANCE);
    }

    @Test
    void aHoleWithNoWayBackWaitsForTheBossKeyAndAGateFollows() {
        Dressed dressed = sound("1F:0,2 hole=B1:0,0\nB1:0,0 boss");
        assertThat(dressed.reached(exit -> !exit.needs().contains(Item.BOSS_KEY)))
                .doesNotContain(dressed.the(RoomType.PIT));
        assertThat(dressed.before(dressed.the(RoomType.GATE))).containsExactly(dressed.the(RoomType.MASTER));
    }

    @Test
    void aSmallLockOnTheStairsToTheBossTakesTheBossKey() {
        Dressed dressed = sound("1F:0,2 stairs=2F:0,0/small-key\n2F:0,0 boss stairs=1F:0,2/small-key");
        assertThat(dressed.the(RoomType.STAIRS_UP).stairsLock()).isEqualTo(StairsLock.MASTER);
        assertThat(dressed.temple().locks()).isEmpty();
    }

    @Test
    void aDoorAndAHoleMeetBeforeOneBossDoor() {
        Dressed dressed = sound("1F:0,2 east stairs=2F:0,0\n1F:0,3 boss\n2F:0,0 stairs=1F:0,2 hole=1F:0,3");
        assertThat(dressed.before(dressed.the(RoomType.BOSS))).hasSize(2).contains(dressed.the(RoomType.MASTER));
    }

    @Test
    void theMasterRoomTakesOnlyAnEmptyDeadEnd() {
        Dressed empty = sound("1F:0,2 boss east\n1F:0,3");
        assertThat(empty.the(RoomType.MASTER)).isEqualTo(empty.at("1F:0,3"));
        Dressed full = sound("1F:0,2 boss east\n1F:0,3 chest=other");
        assertThat(full.at("1F:0,3").type()).isEqualTo(RoomType.LOOT);
        assertThat(full.before(full.the(RoomType.MASTER))).containsExactly(full.the(RoomType.BOSS));
    }

    @Test
    void aLockOnTheWayHomeBringsAGate() {
        assertThat(sound("1F:0,2 potKey east=small-key\n1F:0,3 east\n1F:0,4 boss")
                        .temple()
                        .exitType())
                .isEqualTo(RoomType.GATE);
    }

    @Test
    void aHarmlessWayOnFromTheBossStaysOpen() {
        Dressed dressed = sound("1F:0,2 boss hole=B1:0,0\nB1:0,0 teleport=1F:0,0");
        assertThat(dressed.temple().endsInMasterRoom()).isFalse();
    }

    @Test
    void aTrapBehindTheBossIsShutOffAndReported() {
        Dressed dressed = sound("1F:0,2 boss hole=B1:0,0\nB1:0,0");
        assertThat(dressed.temple().rooms(RoomType.PIT))
                .extracting(Room::target)
                .hasSize(1);
        assertThat(dressed.changes(Change.Kind.NOTE))
                .singleElement()
                .asString()
                .contains("the run ends in the Master Room");
    }

    @Test
    void aTrapOfTheDungeonsOwnLeavesTheWayOnOpen() {
        Dressed dressed = Dressed.of(Sketch.of(START + "1F:0,2 east hole=B1:0,0\n1F:0,3 boss drop=small\nB1:0,0"));
        assertThat(dressed.verdict()).isEqualTo(Verdict.SOFTLOCK);
        assertThat(dressed.temple().endsInMasterRoom()).isFalse();
    }

    @Test
    void theBossesOwnKeyCannotOpenATrapThatTheDungeonKeptShut() {
        Dressed dressed = Dressed.of(
                Sketch.of(START + "1F:0,2 east south=small-key\n1F:0,3 boss drop=small\n1F:1,2 hole=B1:0,0\nB1:0,0"));
        assertThat(dressed.verdict()).isEqualTo(Verdict.FINISHABLE);
    }
}
