package dev.temples.benchmarks;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;

/** One row of rooms: some keys, as many locks, and so on up to the boss. */
final class Corridors {
    private Corridors() {}

    /** With a closet, the last key can be wasted on a locked empty room, so that the losing play is as long as can be. */
    static Temple of(int rooms, int keysInARow, boolean closet) {
        TempleBuilder temple = Temple.builder("corridor-" + rooms).defaultSide(Side.WALL);
        int period = 2 * keysInARow;
        int last = (rooms - 5) / period * period;
        temple.room("1F", 0, 0, RoomType.ENTRANCE).side(Direction.EAST, Side.DOOR);
        for (int col = 1; col <= last; col++) {
            boolean hasKey = (col - 1) % period < keysInARow;
            temple.room("1F", 0, col, hasKey ? RoomType.KEY : RoomType.EMPTY)
                    .side(Direction.EAST, hasKey ? Side.DOOR : Side.LOCKED);
            if (closet && col == last) {
                temple.room("1F", 1, col, RoomType.EMPTY).side(Direction.NORTH, Side.LOCKED);
                temple.edit(new Position("1F", 0, col)).side(Direction.SOUTH, Side.LOCKED);
            }
        }
        temple.room("1F", 0, last + 1, RoomType.LOOT)
                .contents(Loot.of(Item.BOSS_KEY))
                .side(Direction.EAST, Side.DOOR);
        temple.room("1F", 0, last + 2, RoomType.BOSS).side(Direction.EAST, Side.DOOR);
        temple.room("1F", 0, last + 3, RoomType.MASTER);
        return temple.build();
    }
}
