package dev.temples.model;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.WEST;
import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.temples.internal.Misfits;
import dev.temples.internal.Misfits.Misfit;
import dev.temples.solve.mechanics.RandomMechanics;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class MechanicsTest {
    private static final Item RED = Item.of("red-key");

    private static TempleBuilder temple() {
        return Sketch.of("E-.-B-M").addSwitch("water", "high", "low").spent(RED);
    }

    @Test
    void aLockHasOneFormHoweverItIsWritten() {
        TempleBuilder bySide = Sketch.of("E-.-.");
        bySide.edit(at(0, 0)).side(EAST, Side.LOCKED).needs(EAST, Item.MAP);
        bySide.edit(at(0, 1)).side(EAST, Side.MASTERLOCKED);
        TempleBuilder byItem = Sketch.of("E-.-.");
        byItem.edit(at(0, 0)).locked(EAST, Item.SMALL_KEY).needs(EAST, Condition.has(Item.MAP));
        byItem.edit(at(0, 1)).locked(EAST, Item.BOSS_KEY);

        assertThat(byItem.build()).isEqualTo(bySide.build());
        assertThat(byItem.build().mechanicsInUse()).isEmpty();
    }

    @Test
    void aColouredLockHoldsOnABossDoorAndIsSharedByItsEnds() {
        TempleBuilder builder = temple();
        builder.edit(at(0, 1)).locked(EAST, RED);
        builder.edit(at(0, 2)).locked(WEST, RED);
        Temple temple = builder.build();
        Passage in = temple.exits(at(0, 1)).get(0);

        assertThat(temple.locks()).extracting(Lock::opener).containsExactly(RED);
        assertThat(in.locks()).isEqualTo(temple.locks());
        assertThat(in.needs()).containsExactly(Item.BOSS_KEY);
    }

    @Test
    void nothingLeadsBackThroughAOneWayDoor() {
        TempleBuilder builder = temple();
        builder.edit(at(0, 0)).side(EAST, Side.ONE_WAY);

        assertThat(builder.build().exits(at(0, 1))).extracting(Passage::to).containsExactly(at(0, 2));
    }

    @Test
    void ofTwoPassagesOverABorderOnlyThatWhichUsesAnOwnItemIsBlamed() {
        Position cave = new Position("cave", 0, 0);
        Connection locked = Connection.between(at(0, 0), cave).lockedWith(Item.SMALL_KEY);
        TempleBuilder builder = Sketch.of("E-.")
                .dungeon(Dungeon.of("cave", List.of("cave")))
                .connect(Connection.between(at(0, 0), cave).needing(Condition.has(Item.MAP)))
                .connect(locked);
        builder.room(cave, RoomType.GOAL);

        assertThatExceptionOfType(Misfits.class)
                .isThrownBy(builder::build)
                .satisfies(misfits ->
                        assertThat(misfits.all()).extracting(Misfit::subject).containsExactly(locked));
    }

    @Test
    void aCopyKeepsEveryMechanic() {
        for (int seed = 0; seed < 200; seed++) {
            Temple temple = new RandomMechanics(seed, 15, 3).build();
            assertThat(temple.toBuilder().build()).isEqualTo(temple);
        }
    }

    @Test
    void theBuilderRefusesWhatItCouldNotPlay() {
        refuses("no such switch", temple -> temple.edit(at(0, 1)).lever("fire", "lit"));
        refuses("no such state", temple -> temple.edit(at(0, 1)).onEnter("water", "mid"));
        refuses("no such switch", temple -> temple.restart("fire"));
        refuses("no loot to refill", temple -> temple.edit(at(0, 1)).availability(Availability.REFILLS));
        refuses("no such floor", temple -> temple.dungeon(Dungeon.of("cave", List.of("B9"))));
        refuses("kept item", temple -> temple.edit(at(0, 1)).locked(EAST, Item.MAP));
        refuses("no loot", temple -> temple.edit(at(0, 1)).onTake("water", "low"));
        refuses("no room", temple -> temple.connect(Connection.oneWay(at(0, 0), at(5, 5))));
        refuses(
                "locks a shortcut",
                temple -> temple.edit(at(0, 0)).side(EAST, Side.SHORTCUT).locked(EAST, RED));
    }

    private static void refuses(String cause, Consumer<TempleBuilder> change) {
        TempleBuilder temple = temple();
        change.accept(temple);
        assertThatIllegalStateException().isThrownBy(temple::build).withMessageContaining(cause);
    }
}
