package dev.temples.play;

import dev.temples.model.Chore;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;

/**
 * A small temple for tests. The fingerprint and the version-1 save are pinned to it, so its layout must not change.
 *
 * <pre>
 * entrance - guard L vault - boss - master
 *    |                 B
 *  shop              nook
 * </pre>
 */
final class Crypt {
    static final Player MAX = Player.hero("Max");
    static final Position ENTRANCE = new Position("1F", 0, 0);
    static final Position GUARD = new Position("1F", 0, 1);
    static final Position VAULT = new Position("1F", 0, 2);
    static final Position NOOK = new Position("1F", 1, 2);

    private Crypt() {}

    static TempleBuilder builder() {
        TempleBuilder crypt = Temple.builder("crypt");
        crypt.room(ENTRANCE, RoomType.ENTRANCE);
        crypt.room(GUARD, RoomType.MONSTER)
                .name("Guard room")
                .sealed(true)
                .questId("dishes")
                .drops(Loot.of(Item.SMALL_KEY).withGold(5))
                .side(Direction.EAST, Side.LOCKED);
        crypt.room(VAULT, RoomType.LOOT)
                .contents(Loot.of(Item.BOSS_KEY, Item.of("Frost Wand")))
                .side(Direction.SOUTH, Side.BOMBABLE);
        crypt.room("1F", 0, 3, RoomType.BOSS).chore(Chore.of("dragon", 8));
        crypt.room("1F", 0, 4, RoomType.MASTER);
        crypt.room("1F", 1, 0, RoomType.SHOP);
        crypt.room(NOOK, RoomType.EMPTY);
        return crypt;
    }

    static Temple temple() {
        return builder().build();
    }

    static MemoryBoard board() {
        return new MemoryBoard(List.of(Quest.of("dishes", "Do the dishes", 2)));
    }

    static Run enter(QuestBoard board) {
        return Run.enter(temple(), MAX, board, Save.NEW);
    }

    /** Beats the guard, and stands in the vault. */
    static Run toTheVault(Run run) {
        run.go(Direction.EAST);
        run.fight();
        run.take();
        run.open(Direction.EAST);
        run.go(Direction.EAST);
        return run;
    }

    /** Beats the boss too, and steps into the Master Room. */
    static Outcome toTheMasterRoom(Run run) {
        toTheVault(run).take();
        run.go(Direction.EAST);
        run.fight();
        return run.go(Direction.EAST);
    }
}
