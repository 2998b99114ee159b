package dev.temples.solve;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Sketch;
import dev.temples.model.TempleBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Temples on which a tempting shortcut gives the wrong verdict. */
class SolverTest {
    @Test
    void theHeroNeedNotCollectBeforeADrop() {
        TempleBuilder temple = Sketch.of("E-k-.#.LK-B-M-G");
        temple.edit(at(0, 2)).type(RoomType.PIT).target(at(0, 3));

        assertThat(verdict(temple)).isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void aChestThatMustBeTakenCarriesItsOtherKeysOverADrop() {
        TempleBuilder temple = Sketch.of("E-.L.#.LK-B-M-G");
        temple.edit(at(0, 1)).type(RoomType.LOOT).contents(Loot.of(Item.SMALL_KEY, Item.SMALL_KEY));
        temple.edit(at(0, 2)).type(RoomType.PIT).target(at(0, 3));

        assertThat(verdict(temple)).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void theHeroNeedNotOpenTheProfitableDoorFirst() {
        assertThat(verdict(Sketch.of("k-kLE-kLK-B-M", "    L", "    ."))).isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void idleLocksOnTwoSidesOfTheExitAreNotAlike() {
        TempleBuilder temple =
                Sketch.of(".-M-B-.L.   .L.", "      - -   - -", "      .-.-E-.-.", "        -", "        .#.L.");
        Item hookshot = Item.of("Hookshot");
        temple.edit(at(1, 7)).type(RoomType.LOOT).contents(Loot.of(Item.SMALL_KEY, Item.BOSS_KEY));
        temple.edit(at(0, 0)).type(RoomType.LOOT).contents(Loot.of(Item.SMALL_KEY, hookshot));
        temple.edit(at(1, 4)).needs(Direction.SOUTH, hookshot);
        temple.edit(at(2, 4)).type(RoomType.PIT).target(at(2, 5));
        temple.edit(at(2, 5)).side(Direction.NORTH, Side.WALL);
        temple.edit(at(2, 6)).type(RoomType.TELEPORT).target(at(1, 4)).side(Direction.NORTH, Side.WALL);
        temple.edit(at(1, 5)).side(Direction.SOUTH, Side.WALL);
        temple.edit(at(1, 6)).side(Direction.SOUTH, Side.WALL);

        assertThat(verdict(temple)).isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void branchesShareTheirKeys() {
        assertThat(verdict(Sketch.of(".LE-k-kLK-B-M"))).isEqualTo(Verdict.FINISHABLE);
        assertThat(verdict(Sketch.of(".LE-k-kLK-B-M", "  L", "  ."))).isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void aSpareKeyCanOpenATrap() {
        for (String hall : List.of(".", "k")) {
            TempleBuilder temple = Sketch.of(".LE-" + hall + "-K-B-M");
            temple.edit(at(0, 0)).type(RoomType.PIT);

            assertThat(verdict(temple)).isEqualTo(hall.equals("k") ? Verdict.SOFTLOCK : Verdict.FINISHABLE);
        }
    }

    @Test
    void anItemFromBeforeADropCanOpenATrapAfterIt() {
        TempleBuilder temple = Sketch.of("E-.-.#.L.-kLK-B-M-G");
        temple.edit(at(0, 1)).type(RoomType.LOOT).contents(Loot.of(Item.of("Lamp")));
        temple.edit(at(0, 2)).type(RoomType.PIT).target(at(0, 5));
        temple.edit(at(0, 5)).needs(Direction.WEST, Item.of("Lamp"));

        assertThat(verdict(temple)).isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void anItemBesideItsGateDoesNotOpenItFromTheOtherSide() {
        TempleBuilder temple = Sketch.of("k-EL.", "  L -", "  .-.-K-B-M");
        Item lamp = Item.of("Lamp");
        temple.edit(at(1, 2)).type(RoomType.LOOT).contents(Loot.of(lamp)).needs(Direction.NORTH, lamp);
        temple.edit(at(0, 2)).needs(Direction.SOUTH, lamp);

        assertThat(verdict(temple)).isEqualTo(Verdict.SOFTLOCK);
    }

    @Test
    void aTrapBeyondTheEndOfTheRunIsNone() {
        TempleBuilder temple = Sketch.of(".LE-K-B-M-k");
        temple.edit(at(0, 0)).type(RoomType.PIT);

        assertThat(verdict(temple)).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void aTempleThousandsOfLocksDeepNeedsNoStack() {
        assertThat(verdict(Sketch.of("E-k" + "Lk".repeat(5_000) + "LK-B-M"))).isEqualTo(Verdict.FINISHABLE);
        assertThat(verdict(Sketch.of(".LE-k" + "Lk-k".repeat(1_000) + "LK-B-M")))
                .isEqualTo(Verdict.SOFTLOCK);
        assertThat(verdict(Sketch.of("E-k" + "Lk-kL.".repeat(500) + "LK-B-M"))).isEqualTo(Verdict.FINISHABLE);
        assertThat(verdict(Sketch.of("E-k" + "Lk-kL.".repeat(500) + "L.LK-B-M")))
                .isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void aCorridorTenTimesAsLongTakesTenTimesTheSteps() {
        for (String stretch : List.of("Lk", "Lk-kL.")) {
            for (String end : List.of("LK-B-M", "L.LK-B-M")) {
                long few = Solver.solve(
                                Sketch.of("E-k" + stretch.repeat(300) + end).build())
                        .steps();
                long many = Solver.solve(
                                Sketch.of("E-k" + stretch.repeat(3_000) + end).build())
                        .steps();
                assertThat(many).as("%s, then %s", stretch, end).isLessThan(13 * few);
            }
        }
    }

    @Test
    void withoutOneEntranceThereIsNoVerdict() {
        assertThat(verdict(Sketch.of("E-E-K-B-M"))).isEqualTo(Verdict.INVALID);
    }

    private static Verdict verdict(TempleBuilder temple) {
        return Solver.solve(temple.build()).verdict();
    }
}
