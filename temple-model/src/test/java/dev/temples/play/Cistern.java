package dev.temples.play;

import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;

/**
 * A small temple with mechanics. A fingerprint and the version-2 save are pinned to it, so it must not change.
 *
 * <pre>
 * porch - basin - lair      a locked passage leads from the porch to the lair
 *   |       |
 * vault &gt; altar             a shortcut that opens from the vault
 * </pre>
 */
final class Cistern {
    static final Position PORCH = new Position("1F", 0, 0);
    static final Position BASIN = new Position("1F", 0, 1);
    static final Position LAIR = new Position("1F", 0, 2);
    static final Position VAULT = new Position("1F", 1, 0);
    static final Position ALTAR = new Position("1F", 1, 1);
    static final Setting HIGH = new Setting("water", "high");
    static final Setting LOW = new Setting("water", "low");
    static final Item RED_KEY = Item.of("red-key");
    static final Item ARROW = Item.of("Arrow");
    static final Item IDOL = Item.of("Idol");

    private Cistern() {}

    static TempleBuilder builder() {
        TempleBuilder cistern =
                Temple.builder("cistern").addSwitch("water", "high", "low").restart("water");
        cistern.spent(RED_KEY)
                .spent(ARROW)
                .mayBring(ARROW)
                .connect(Connection.between(PORCH, LAIR).lockedWith(ARROW));
        cistern.room(PORCH, RoomType.ENTRANCE)
                .lever("water", "high", "low")
                .needs(Direction.EAST, Condition.switchIs("water", "low"));
        cistern.room(BASIN, RoomType.LOOT)
                .name("Bassin d'été")
                .contents(Loot.of(RED_KEY))
                .automatic(true);
        cistern.room(LAIR, RoomType.MINIBOSS);
        cistern.room(VAULT, RoomType.LOOT)
                .id("vault")
                .contents(Loot.of(IDOL))
                .locked(RED_KEY)
                .onTake("water", "high")
                .side(Direction.EAST, Side.SHORTCUT);
        cistern.room(ALTAR, RoomType.GOAL).needs(Condition.has(IDOL));
        return cistern;
    }

    static Run toTheBasin(Run run) {
        run.set(LOW);
        run.go(Direction.EAST);
        return run;
    }
}
