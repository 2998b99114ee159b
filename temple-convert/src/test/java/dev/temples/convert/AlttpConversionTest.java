package dev.temples.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlttpConversionTest {
    private Workshop mill;

    @BeforeEach
    void copyTheTables(@TempDir Path folder) throws IOException {
        mill = OldMill.in(folder);
    }

    @Test
    void everyFactOfTheTablesReachesItsCell() throws IOException {
        assertThat(mill.cells())
                .containsExactly(
                        "B1:0,0 Mill Cellar: east=small-key south=open pot puzzle stairs>1F:1,0",
                        "B1:0,1 Mill Vault: west=small-key big-key teleport>1F:1,2",
                        "B1:1,0 Mill Cellar: north=open",
                        "1F:0,1 Mill Boss: south=big-key boss",
                        "1F:1,0 Miller's Hall: east=open south=shutter enemies=1 seals stairs>B1:0,0/small-key hole>B1:0,0",
                        "1F:1,1 Miller's Hall: north=big-key west=open enemies=2 drop=small seals",
                        "1F:1,2 Mill Ledge: big-chest teleport>1F:1,0",
                        "1F:2,0 Mill Porch: north=shutter east=bomb entrance",
                        "1F:2,1 Mill Store: west=bomb map compass puzzle");
    }

    @Test
    void theSummaryCountsAHallAsOneFightAndALockOnce() throws IOException {
        assertThat(mill.converted().summary())
                .hasToString("cells 9 (B1 3, 1F 6), must-clear rooms 2, side rooms 1, small keys 2, small locks 2");
    }

    @Test
    void aChestWithNoScreenStopsWithItsAreasName() throws IOException {
        mill.ask("mill", OldMill.with());
        assertThat(mill.problem())
                .startsWith("Regions.py:11 the tables do not say which screen holds Mill Ledge")
                .contains("{\"place\": \"Mill Ledge\"");
    }

    @Test
    void aSharedScreenMayNotLeadRoundALock() throws IOException {
        mill.ask("mill", OldMill.with(OldMill.place("Mill Ledge", "0x21", "north-east")));
        assertThat(mill.problem())
                .contains("Mill Ledge shares a room with Miller's Hall", "without the lock of Mill Cellar EN")
                .contains("covers the north-east of supertile 0x21");
    }

    @Test
    void aOneWayPathIsASideWhereTheHeroCanWalkRoundAnyway() throws IOException {
        mill.change("Doors.py", "Top, High).small_key()", "Top, High)");
        assertThat(mill.cells()).contains("1F:1,2 Miller's Hall: west=open big-chest");
    }

    @Test
    void aDoorThatShutsForGoodIsNoWayBack() throws IOException {
        mill.change("Doors.py", "dir(We, 0x21, Bot, High)", "dir(We, 0x21, Bot, High).no_exit()");
        assertThat(mill.cells())
                .contains(
                        "1F:2,0 Mill Porch: north=shutter entrance teleport>1F:2,1",
                        "1F:2,1 Mill Store: map compass puzzle");
    }

    @Test
    void severalEntrancesNeedAChoiceAndWalksBecomeTeleports() throws IOException {
        mill.change("Regions.py", "['Mill Store WS']", "['Mill Store WS', 'Mill Store S']");
        mill.change(
                "Doors.py",
                "doors = [",
                "doors = [create_door(player, 'Mill Store S', Nrml).dir(So, 0x21, Right, High),");
        mill.change(
                "Doors.py",
                "portals = [",
                "portals = [create_portal(player, 'Back', world.get_door('Mill Store S', player)),");
        assertThat(mill.problem()).contains("more than one entrance: Mill Porch, Mill Store");

        mill.ask(
                "mill",
                OldMill.with(
                        OldMill.LEDGE,
                        "{`entrance`: `Mill Store`, `reason`: `a test`}",
                        "{`walk`: `Mill Store`, `to`: `Mill Porch`, `reason`: `a test`}"));
        assertThat(mill.cells()).contains("1F:2,1 Mill Store: west=bomb map compass puzzle entrance teleport>1F:2,0");
    }

    @Test
    void aSecondLinkOfOneKindGetsACellOfItsOwn() throws IOException {
        mill.ask("mill", OldMill.with(OldMill.LEDGE, "{`walk`: `Mill Vault`, `to`: `Mill Porch`, `reason`: `a test`}"));
        assertThat(mill.cells())
                .contains(
                        "B1:0,1 Mill Vault: south=open west=small-key big-key teleport>1F:1,2",
                        "B1:1,1 Mill Vault: north=open teleport>1F:2,0");
    }

    @Test
    void aDoorInTheMiddleOfAWallWidensItsRoomWhereThereIsSpace() throws IOException {
        mill.change("Doors.py", "0x30, Top", "0x30, Mid");
        assertThat(mill.cells()).contains("B1:1,1 Mill Vault: north=open big-key");
    }

    @Test
    void aRematchWithNoAreaNeedsAnOverride() throws IOException {
        mill.change("source/dungeon/EnemyList.py", "0x0011", "0x0030");
        assertThat(mill.problem()).startsWith("EnemyList.py:22 the tables do not say which area holds this Weevil");

        mill.ask("mill", OldMill.with(OldMill.LEDGE, "{`sprite`: `Weevil`, `in`: `Mill Vault`, `reason`: `a test`}"));
        assertThat(mill.cells()).contains("B1:0,1 Mill Vault: west=small-key enemies=1 big-key teleport>1F:1,2");
    }

    @Test
    void stairsCanBeSaidToDescend() throws IOException {
        mill.ask("mill", OldMill.with(OldMill.LEDGE, "{`descends`: `Mill Cellar Up Stairs`, `reason`: `a test`}"));
        assertThat(mill.converted().summary().cellsPerFloor().keySet()).containsExactly("1F", "2F");
    }

    @Test
    void anEmptyAreaCanBeOmitted() throws IOException {
        mill.change("Regions.py", "['Old Mill - Big Chest']", "None");
        mill.ask("mill", OldMill.with("{`omit`: `Mill Ledge`, `reason`: `a test`}"));
        assertThat(mill.cells()).hasSize(8).contains("B1:0,1 Mill Vault: west=small-key big-key");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mill Store", "Mill Ledge"})
    void anAreaWithAnItemCannotBeOmitted(String area) throws IOException {
        mill.ask("mill", OldMill.with("{`omit`: `" + area + "`, `reason`: `a test`}"));
        assertThat(mill.problem())
                .isEqualTo("mill.json:2 " + area + " cannot be left out: an item or a lock would go with it");
    }

    @Test
    void anAreaThatNothingLeadsToStops() throws IOException {
        mill.change("DoorShuffle.py", "'Mill Vault Warp', 'Mill Ledge'", "'Mill Vault Warp', 'Mill Porch'");
        mill.ask("mill", OldMill.with(OldMill.place("Mill Ledge", "0x25", "north-west")));
        assertThat(mill.problem()).contains("nothing leads from the entrance to Mill Ledge");
    }

    @Test
    void aLockedDoorIsNeverMadeATeleport() throws IOException {
        mill.ask("mill", OldMill.with(OldMill.LEDGE, OldMill.place("Mill Vault", "0x35", "north-west")));
        assertThat(mill.problem())
                .startsWith("Doors.py:16 Mill Cellar EN joins Mill Cellar and Mill Vault, which are not neighbours");
    }
}
