package dev.temples.play;

import static dev.temples.model.Direction.EAST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Amount;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Counted items, and names, across a patch. */
class CountsPatchTest {
    private static final Item COIN = Item.of("Coin");
    private static final Item RUPEE = Item.of("Rupee");
    private static final Position PURSE = new Position("1F", 0, 1);
    private static final Position HALL = new Position("1F", 0, 2);

    private static TempleBuilder toll(Item money, int purse, int price) {
        TempleBuilder game =
                Temple.builder("game").spent(Holding.of(money).upTo(99).thatCanBeWasted());
        game.room("1F", 0, 0, RoomType.ENTRANCE);
        game.room(PURSE, RoomType.LOOT)
                .contents(Loot.of(Collections.nCopies(purse, money).toArray(Item[]::new)));
        game.room(HALL, RoomType.EMPTY);
        game.room("1F", 0, 3, RoomType.GOAL);
        if (price > 0) {
            game.edit(PURSE).locked(EAST, new Amount(money, price));
        }
        return game;
    }

    /** Has taken ten coins, wasted one and paid three. */
    private static Save pastTheToll(TempleBuilder game) {
        Run run = Run.enter(game.build(), Save.NEW);
        run.go(EAST);
        run.take();
        run.waste(COIN);
        run.open(EAST);
        run.go(EAST);
        assertThat(run.hero().count(COIN)).isEqualTo(6);
        return run.save();
    }

    private static Run carried(TempleBuilder patch, Save save) {
        Run run = Run.enter(patch.build(), Save.fromText(save.toText()));
        assertThat(run.arrival().events()).startsWith(new Event.Carried());
        return run;
    }

    private final Save save = pastTheToll(toll(COIN, 10, 3));

    @Test
    void aRenamedItemKeepsItsCountAndItsLocksBesideANewItem() {
        Run run = carried(toll(RUPEE, 10, 3).spent(Item.of("Arrow")), save);

        assertThat(run.hero().count(RUPEE)).isEqualTo(6);
        assertThat(run.hero().opened()).hasSize(1);
    }

    @Test
    void aLockThatIsRemovedGivesBackWhatItTookOnce() {
        Run run = carried(toll(COIN, 10, 0), save);
        assertThat(run.hero().count(COIN)).isEqualTo(9);

        run.waste(COIN);
        assertThat(carried(toll(COIN, 11, 0), run.save()).hero().count(COIN)).isEqualTo(8);
    }

    @Test
    void newContentsOfATakenChestCountOnlyIfTheWinNeedsThem() {
        TempleBuilder richer = toll(COIN, 30, 3);
        assertThat(carried(richer, save).hero().count(COIN)).isEqualTo(6);

        richer.edit(HALL).locked(EAST, new Amount(COIN, 20));
        assertThat(carried(richer, save).hero().count(COIN)).isEqualTo(27);
    }

    @Test
    void aDungeonKeepsItsCountWhenItsFirstFloorGoes() {
        TempleBuilder game = toll(COIN, 10, 3)
                .dungeon(Dungeon.of("mine", List.of("B1", "1F")).owning(List.of(COIN)));
        game.room("B1", 0, 0, RoomType.EMPTY);
        TempleBuilder patch =
                toll(COIN, 10, 3).dungeon(Dungeon.of("mine", List.of("1F")).owning(List.of(COIN)));

        assertThat(carried(patch, pastTheToll(game)).hero().count(COIN)).isEqualTo(6);
    }

    @Test
    void whatWasBroughtIsKeptUnderANewName() {
        Item cape = Item.of("Cape");
        Item cloak = Item.of("Cloak");
        Run run = Run.enter(toll(COIN, 10, 3).mayBring(cape).build(), Save.NEW, List.of(cape));

        assertThat(carried(toll(COIN, 10, 3).mayBring(cloak), run.save()).hero().brought())
                .containsExactly(cloak);
    }

    @Test
    void aRenamedSwitchKeepsItsStateBesideANewOne() {
        TempleBuilder game = toll(COIN, 10, 3).addSwitch("lamp", "off", "on");
        game.edit(HALL).onEnter("lamp", "on");
        TempleBuilder patch = toll(COIN, 10, 3).addSwitch("tide", "low", "high").addSwitch("torch", "off", "on");

        Run run = carried(patch, pastTheToll(game));
        assertThat(List.of(run.hero().stateOf("tide"), run.hero().stateOf("torch")))
                .containsExactly("low", "on");
    }

    @Test
    void theHeroStaysInAnUnnamedRoomThatChangesItsType() {
        TempleBuilder patch = toll(COIN, 10, 3);
        patch.edit(HALL).type(RoomType.CAMP);

        assertThat(carried(patch, save).position()).isEqualTo(HALL);
    }
}
