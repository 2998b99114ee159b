package dev.temples.play;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.SOUTH;
import static dev.temples.model.Direction.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What each kind of patch does to a hero who has emptied the cellar and the pantry, and stands in the hall.
 *
 * <pre>
 * porch - pantry L hall L end
 *   |
 * cellar
 * </pre>
 */
class PatchTest {
    private static final Position PORCH = at(0, 0);
    private static final Position PANTRY = at(0, 1);
    private static final Position HALL = at(0, 2);
    private static final Position CELLAR = at(1, 0);
    private static final Loot KEYS = Loot.of(Item.SMALL_KEY, Item.SMALL_KEY);

    private final Temple first = patched(temple -> {});
    private final Run played = inTheHall(first);
    private final Save save = played.save();

    @Test
    void otherGoldADeadEndAnEmptyRowAndAFloorsNameAllLeaveTheHeroInPlace() {
        List<Temple> patches = List.of(
                gold(55),
                patched(temple -> temple.room(at(1, 2), RoomType.EMPTY).token("nook")),
                Patches.moved(first, cell -> new Position("1F", cell.row() + 1, cell.col())),
                Patches.moved(first, cell -> new Position("Ground", cell.row(), cell.col())));

        assertThat(patches).allSatisfy(patch -> {
            Run run = Run.enter(patch, save);
            assertThat(run.arrival().events()).containsExactly(new Event.Carried(), new Event.Entered(run.room()));
            assertThat(run.room().token()).contains("hall");
            assertThat(run.hero().keys()).isEqualTo(1);
            assertThat(run.hero().taken()).hasSize(2);
            assertThat(run.hero().opened())
                    .extracting(lock -> lock.near().col())
                    .containsExactly(1);
            assertThat(run.visited()).hasSize(4);
            assertThat(Run.enter(patch, run.save()).arrival().events()).containsExactly(new Event.Entered(run.room()));
        });
    }

    @Test
    void aHeroWhoIsSafeOnlyFromTheEntranceIsMovedThereWithTheRest() {
        Temple patch = patched(temple -> {
            temple.edit(PANTRY)
                    .side(EAST, Side.ONE_WAY)
                    .locked(EAST, Item.SMALL_KEY)
                    .needs(EAST, Item.of("Lamp"));
            temple.edit(HALL).side(WEST, Side.DOOR).needs(EAST, Item.of("Lamp"));
            temple.room(at(2, 0), RoomType.LOOT).token("attic").contents(Loot.of(Item.of("Lamp")));
        });

        Run run = Run.enter(patch, save);

        assertThat(run.arrival().events()).startsWith(new Event.MovedToEntrance());
        assertThat(run.position()).isEqualTo(PORCH);
        assertThat(run.hero().taken()).containsExactly(CELLAR, PANTRY);
        assertThat(run.hero().opened()).hasSize(1);
    }

    @Test
    void aHeroBehindANewLockResumesAgainFromTheNextSave() {
        Temple patch = patched(temple -> {
            temple.edit(PORCH).side(EAST, Side.LOCKED);
            temple.edit(CELLAR).contents(Loot.of(Item.SMALL_KEY));
        });
        Run run = Run.enter(patch, save);
        run.go(WEST);

        assertThat(Run.enter(patch, Save.fromText(run.save().toText())).hero()).isEqualTo(run.hero());
        assertThat(run.position()).isEqualTo(PANTRY);
    }

    @Test
    void aLockShutsAgainIfThePatchTakesItsKeyAway() {
        Run run = Run.enter(withoutLockedKeys(), save);

        assertThat(run.arrival().events()).startsWith(new Event.MovedToEntrance());
        assertThat(run.hero().taken()).containsExactly(CELLAR, PANTRY);
        assertThat(run.hero().opened()).isEmpty();
    }

    @Test
    void aRunThatCouldLoseButCanWinIsCarried() {
        Temple trap = patched(temple -> {
            temple.edit(HALL).side(SOUTH, Side.LOCKED);
            temple.room(at(1, 2), RoomType.EMPTY).token("closet");
        });

        assertThat(Run.enter(trap, save).arrival().events()).startsWith(new Event.Carried());
    }

    @Test
    void aRunWithNoWinLeftStartsAgainAndIsKept() {
        Run run = Run.enter(withAWayRoundTheLock(), save);

        assertThat(run.arrival().events()).startsWith(new Event.Restarted());
        assertThat(run.hero().taken()).isEmpty();
        assertThat(run.save().keptRuns("keep")).extracting(RunSnapshot::run).containsExactlyElementsOf(save.runs());
    }

    /** A hero who is stuck shows that nothing was asked: a proof would have restarted them. */
    @Test
    void nothingIsProvedWhereTheLogicIsAsItWas() {
        Run stuck = inTheHall(withAWayRoundTheLock());
        TempleBuilder richer = withAWayRoundTheLock().toBuilder();
        richer.edit(CELLAR).contents(Loot.NONE.withGold(51));

        assertThat(Run.enter(richer.build(), stuck.save()).arrival().events()).startsWith(new Event.Carried());
        richer.edit(HALL).side(SOUTH, Side.DOOR);
        richer.room(at(1, 2), RoomType.EMPTY);
        assertThat(Run.enter(richer.build(), stuck.save()).arrival().events()).startsWith(new Event.Restarted());
    }

    @Test
    void aWinOutlastsAnyPatchAndIsReportedOnce() {
        played.open(EAST);
        assertThat(played.go(EAST).events()).endsWith(new Event.Won());

        for (Temple later : List.of(
                first,
                withoutLockedKeys(),
                patched(temple -> temple.edit(at(0, 3)).needs(Condition.has(Item.MAP))))) {
            Run run = Run.enter(later, played.save());
            assertThat(run.hasWon() && Run.enter(later, run.save()).hasWon()).isTrue();
            assertThat(run.arrival().events()).doesNotContain(new Event.Won());
            assertThat(run.go(WEST).refusal()).contains(Reason.ALREADY_WON);
            assertThat(run.legalMoves()).isEmpty();
        }
    }

    @Test
    void aSwitchKeepsItsStateUnderOtherNames() {
        Run run = Run.enter(withLever("water", "high", "low"), Save.NEW);
        run.set(new Setting("water", "low"));

        assertThat(Run.enter(withLever("tide", "high", "low"), run.save())
                        .hero()
                        .stateOf("tide"))
                .isEqualTo("low");
        assertThat(Run.enter(withLever("tide", "in", "out"), run.save()).hero().stateOf("tide"))
                .isEqualTo("out");
        assertThat(Run.enter(withLever("water", "low", "high"), run.save())
                        .hero()
                        .stateOf("water"))
                .isEqualTo("low");
    }

    @Test
    void takenLootSetsTheSwitchThatAPatchGivesIt() {
        Temple patch = patched(temple -> {
            temple.addSwitch("gate", "down", "up").edit(CELLAR).onTake("gate", "up");
            temple.edit(HALL).needs(EAST, Condition.switchIs("gate", "up"));
        });

        assertThat(Run.enter(patch, save).position()).isEqualTo(HALL);
    }

    @Test
    void aRollbackWithNoMoveBetweenPutsAllBackHoweverManyPatchesCame() {
        Save patchedThrice = save;
        for (Temple patch : List.of(withoutLockedKeys(), gold(55), gold(60))) {
            patchedThrice = Save.fromText(Run.enter(patch, patchedThrice).save().toText());
        }
        assertThat(patchedThrice.run("keep").orElseThrow().room()).isEqualTo("1F:0,2");

        Run back = Run.enter(first, patchedThrice);

        assertThat(back.arrival().events()).startsWith(new Event.Restored());
        assertThat(back.hero()).isEqualTo(played.hero());
        assertThat(back.save()).isEqualTo(save);
    }

    @Test
    void afterLaterMovesTheGameCanAskForTheOldRunAndLosesNeither() {
        Run restarted = Run.enter(withAWayRoundTheLock(), save);
        restarted.go(SOUTH);
        Run back = Run.enter(first, restarted.save());
        assertThat(back.position()).isEqualTo(CELLAR);

        Save asked = back.save().restoring(back.save().keptRuns("keep").get(1));

        assertThat(Run.enter(first, asked).hero()).isEqualTo(played.hero());
        assertThat(asked.keptRuns("keep"))
                .extracting(RunSnapshot::run)
                .containsExactlyElementsOf(restarted.save().runs());
    }

    @Test
    void onlyTheNewestRunsAreKept() {
        Save latest = save;
        for (int gold = 1; gold <= 3 * Save.MOST_KEPT; gold++) {
            Run run = Run.enter(gold(gold), latest);
            run.go(gold % 2 == 1 ? WEST : EAST);
            latest = run.save();
        }

        assertThat(latest.kept()).hasSize(Save.MOST_KEPT);
        assertThat(latest.kept().get(0).run().fingerprint()).isEqualTo(Fingerprint.of(gold(3 * Save.MOST_KEPT - 1)));
    }

    @Test
    void lootThatOnePatchRemovesAndAnotherPutsBackStaysTaken() {
        for (Temple without : List.of(patched(temple -> temple.remove(CELLAR)), gold(0))) {
            Run run = Run.enter(without, save);
            assertThat(run.arrival().events()).startsWith(new Event.Carried());
            run.go(WEST);

            assertThat(Run.enter(gold(70), run.save()).hero().taken()).contains(CELLAR);
        }
    }

    @Test
    void aRoomThatIsOnlyRenamedIsKnownByItsCell() {
        Run run = Run.enter(
                patched(temple -> {
                    temple.edit(PANTRY).name("Larder");
                    temple.edit(CELLAR).contents(Loot.NONE.withGold(55));
                }),
                save);

        assertThat(run.position()).isEqualTo(HALL);
        assertThat(run.hero().taken()).containsExactly(CELLAR, PANTRY);
    }

    @Test
    void aChestThatMayBeTheOneTakenIsNeverOfferedToTheSameRun() {
        Temple renamedAndRefilled =
                patched(temple -> temple.edit(CELLAR).name("Crypt").contents(Loot.NONE.withGold(55)));
        Temple renamedAndMoved = patched(temple -> temple.remove(CELLAR)
                .room(at(1, 2), RoomType.LOOT)
                .token("crypt")
                .contents(Loot.NONE.withGold(50)));

        assertThat(Run.enter(renamedAndRefilled, save).hero().taken()).containsExactly(CELLAR, PANTRY);
        assertThat(Run.enter(renamedAndMoved, save).hero().taken()).containsExactly(at(1, 2), PANTRY);
    }

    @Test
    void cellsThatShareATokenFollowTheirNeighbours() {
        Run run = Run.enter(corridor(2), Save.NEW);
        run.go(EAST);
        Save amongBats = run.save();

        Temple shifted = Patches.moved(corridor(2), cell -> new Position("Cave", cell.row() + 2, cell.col() + 1));
        assertThat(Run.enter(shifted, amongBats).position()).isEqualTo(new Position("Cave", 2, 2));
        assertThat(Run.enter(corridor(3), amongBats).position()).isEqualTo(at(0, 1));
        run.fight();
        assertThat(Run.enter(corridor(3), run.save()).hero().taken()).containsExactly(at(0, 1));
    }

    @Test
    void aDeadEndThatSharesTheTokenOfABareCorridorLeavesTheHeroInIt() {
        TempleBuilder cave = Temple.builder("cave");
        cave.room(PORCH, RoomType.ENTRANCE);
        cave.room(at(0, 1), RoomType.EMPTY).token("o");
        cave.room(at(0, 2), RoomType.EMPTY).token("o");
        cave.room(at(0, 3), RoomType.GOAL);
        Run run = Run.enter(cave.build(), Save.NEW);
        run.go(EAST);
        run.go(EAST);
        cave.room(at(1, 1), RoomType.EMPTY).token("o");

        Run after = Run.enter(cave.build(), run.save());

        assertThat(after.arrival().events()).startsWith(new Event.Carried());
        assertThat(after.position()).isEqualTo(at(0, 2));
    }

    @Test
    void aDeadEndThatSharesTheTokenOfTakenLootIsNewLootAndTheOldStaysTaken() {
        Run run = Run.enter(corridor(2), Save.NEW);
        run.go(EAST);
        run.fight();
        TempleBuilder patch = corridor(2).toBuilder();
        patch.room(at(1, 1), RoomType.MONSTER).token("bats").drops(Loot.NONE.withGold(1));

        Run after = Run.enter(patch.build(), run.save());

        assertThat(after.arrival().events()).startsWith(new Event.Carried());
        assertThat(after.position()).isEqualTo(at(0, 1));
        assertThat(after.hero().taken()).containsExactly(at(0, 1));
        patch.edit(at(0, 1)).drops(Loot.NONE);
        assertThat(Run.enter(patch.build(), run.save()).hero().taken())
                .as("the drop may have moved to the new cell")
                .containsExactly(at(1, 1));
    }

    @Test
    void aFloorOfUnnamedRoomsIsFollowedWhenAllOfItMoves() {
        TempleBuilder tower = Temple.builder("tower");
        Position loft = new Position("2F", 0, 0);
        tower.room(PORCH, RoomType.ENTRANCE);
        tower.room(at(0, 1), RoomType.STAIRS_UP).target(loft);
        tower.room(at(0, 2), RoomType.EMPTY);
        tower.room(at(0, 3), RoomType.GOAL);
        tower.room(loft, RoomType.STAIRS_UP).target(at(0, 1));
        tower.room("2F", 0, 1, RoomType.EMPTY);
        tower.room("2F", 0, 2, RoomType.EMPTY);
        Run run = Run.enter(tower.build(), Save.NEW);
        run.go(EAST);
        run.travel();
        run.go(EAST);

        Temple lower = Patches.moved(
                tower.build(), cell -> cell.floor().equals("2F") ? new Position("2F", 2, cell.col()) : cell);

        assertThat(Run.enter(lower, run.save()).position()).isEqualTo(new Position("2F", 2, 1));
    }

    @Test
    void aWallStaysOpenWhenAShopMovesIntoTheUnnamedRoomBesideIt() {
        TempleBuilder town = Temple.builder("town");
        town.room(PORCH, RoomType.ENTRANCE);
        town.room(at(0, 1), RoomType.SHOP);
        town.room(at(0, 2), RoomType.EMPTY).side(EAST, Side.BOMBABLE);
        town.room(at(0, 3), RoomType.EMPTY);
        town.room(at(0, 4), RoomType.GOAL);
        Run run = Run.enter(town.build(), Save.NEW);
        run.go(EAST);
        run.take();
        run.go(EAST);
        run.open(EAST);
        run.go(EAST);
        town.edit(at(0, 1)).type(RoomType.EMPTY);
        town.edit(at(0, 2)).type(RoomType.SHOP);

        Run after = Run.enter(town.build(), run.save());

        assertThat(after.position()).isEqualTo(at(0, 3));
        assertThat(after.hero().hasShopped()).isTrue();
        assertThat(after.hero().opened()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {" 1F ", "a:drop", "Keller \u00fc:1,2@x"})
    void aFloorMayHaveAnyName(String floor) {
        Temple renamed = Patches.moved(first, cell -> new Position(floor, cell.row(), cell.col()));
        Run there = Run.enter(renamed, save);
        there.go(WEST);

        Run back = Run.enter(gold(55), Save.fromText(there.save().toText()));
        Run lower =
                Run.enter(Patches.moved(first, cell -> new Position(floor, cell.row() + 1, cell.col())), there.save());

        assertThat(back.position()).isEqualTo(PANTRY);
        assertThat(lower.position()).isEqualTo(new Position(floor, 1, 1));
        assertThat(lower.hero().taken()).hasSize(2);
    }

    @Test
    void aRoomThatHasBecomeTheBosssIsStillToBeEntered() {
        Run run = Crypt.toTheVault(Run.enter(Crypt.temple(), Save.NEW));
        run.take();
        TempleBuilder patch = Crypt.builder();
        patch.edit(Crypt.GUARD).type(RoomType.BOSS);
        patch.edit(at(0, 3)).type(RoomType.EMPTY);

        Run after = Run.enter(patch.build(), run.save());

        assertThat(after.position()).isEqualTo(Crypt.VAULT);
        assertThat(after.hero().enteredBossRoom()).isFalse();
        assertThat(after.hero().taken()).contains(Crypt.GUARD);
    }

    @Test
    void aRenamedFloorDoesNotWakeAgain() {
        Save woken = Crypt.enter(Crypt.board()).save();
        Temple renamed = Patches.moved(Crypt.temple(), cell -> new Position("Ground", cell.row(), cell.col()));

        assertThat(Run.enter(renamed, woken).save().woken()).contains("crypt@Ground");
    }

    private static Temple corridor(int bats) {
        TempleBuilder temple = Temple.builder("cave");
        temple.room(PORCH, RoomType.ENTRANCE);
        for (int col = 1; col <= bats; col++) {
            temple.room(at(0, col), RoomType.MONSTER).token("bats").drops(Loot.NONE.withGold(1));
        }
        temple.room(at(0, bats + 1), RoomType.GOAL);
        return temple.build();
    }

    private static Temple withoutLockedKeys() {
        return patched(temple -> {
            temple.edit(PANTRY).contents(Loot.of(Item.MAP));
            temple.room(at(2, 0), RoomType.LOOT).token("well").contents(KEYS);
        });
    }

    /** One key, which a new hero keeps for the last door. */
    private static Temple withAWayRoundTheLock() {
        return patched(temple ->
                temple.connect(Connection.between(PORCH, HALL)).edit(PANTRY).contents(Loot.of(Item.SMALL_KEY)));
    }

    private static Temple withLever(String name, String... states) {
        return patched(temple -> temple.addSwitch(name, states).edit(PORCH).lever(name, states));
    }

    private static Temple gold(int amount) {
        return patched(temple -> temple.edit(CELLAR).contents(Loot.NONE.withGold(amount)));
    }

    private static Temple patched(Consumer<TempleBuilder> patch) {
        TempleBuilder temple = Temple.builder("keep");
        temple.room(PORCH, RoomType.ENTRANCE).token("porch");
        temple.room(CELLAR, RoomType.LOOT).token("cellar").contents(Loot.NONE.withGold(50));
        temple.room(PANTRY, RoomType.LOOT).token("pantry").contents(KEYS).side(EAST, Side.LOCKED);
        temple.room(HALL, RoomType.EMPTY).token("hall").side(WEST, Side.LOCKED).side(EAST, Side.LOCKED);
        temple.room(at(0, 3), RoomType.GOAL).token("end");
        patch.accept(temple);
        return temple.build();
    }

    private static Run inTheHall(Temple temple) {
        Run run = Run.enter(temple, Save.NEW);
        run.go(SOUTH);
        run.take();
        run.goTo(PORCH);
        run.go(EAST);
        run.take();
        run.open(EAST);
        run.go(EAST);
        return run;
    }

    private static Position at(int row, int col) {
        return new Position("1F", row, col);
    }
}
